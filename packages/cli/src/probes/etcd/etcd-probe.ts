import type { ProbeResult } from "@kready/engine";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { describeError } from "../../system/describe-error.ts";
import { createTrust } from "../../system/trust.ts";
import { connectGrpc, type GrpcOptions } from "../grpc/connect-grpc.ts";
import { type Address, parseAddress } from "../parse-address.ts";
import { prepareTls } from "../prepare-tls.ts";
import type { Attempt, ProbeOf } from "../prober.ts";
import { MEMBER_LIST, STATUS } from "./etcd-api.ts";
import { judgeQuorum, type MemberView } from "./judge-quorum.ts";
import { memberView } from "./member-view.ts";

const DEFAULT_PORT = 2379;

interface Endpoint {
  readonly text: string;
  readonly address: Address;
  readonly secure: boolean;
}

interface Reply {
  readonly endpoint: string;
  readonly view?: MemberView;
  readonly failure?: string;
}

/** Asks each of the given endpoints, and no other, over gRPC: some distributions turn etcd's JSON gateway off. */
export function etcdProbe(probe: ProbeOf<"etcd">, surroundings: Surroundings): Attempt {
  if (probe.endpoints.length === 0) throw new UsageError("the etcd check has no endpoints");
  const endpoints = probe.endpoints.map((text) => parseEndpoint(text, probe.tls !== undefined));
  const loadTls = prepareTls(probe.tls, surroundings);
  const trust = createTrust(surroundings.env);
  return async (signal) => {
    const options = { tls: await loadTls(), env: surroundings.env, trust, signal };
    return judge(await Promise.all(endpoints.map((endpoint) => ask(endpoint, options))));
  };
}

function parseEndpoint(text: string, hasTls: boolean): Endpoint {
  const [, scheme, rest = text] = /^(https?):\/\/(.*?)\/?$/.exec(text) ?? [];
  const address = parseAddress(rest, "the etcd endpoint", DEFAULT_PORT);
  return { text, address, secure: scheme === undefined ? hasTls : scheme === "https" };
}

async function ask({ text: endpoint, address, secure }: Endpoint, options: GrpcOptions): Promise<Reply> {
  try {
    const call = await connectGrpc(address, { ...options, tls: secure ? options.tls : undefined });
    const [status, list] = await Promise.all([call(STATUS, {}), call(MEMBER_LIST, {}).catch(() => undefined)]);
    return { endpoint, view: memberView({ ...status, memberId: status.header?.memberId ?? "0" }, list?.members ?? []) };
  } catch (error) {
    return { endpoint, failure: `${endpoint}: ${describeError(error, options.signal)}` };
  }
}

function judge(replies: readonly Reply[]): ProbeResult {
  const views = replies.flatMap(({ view }) => view ?? []);
  const failures = replies.flatMap(({ failure }) => failure ?? []);
  if (views.length === 0) return { ok: false, message: ["no etcd endpoint answered", ...failures].join("; ") };
  const { message, quorum, alarms, members } = judgeQuorum(views);
  const unasked = failures.length === 0 && members.some((member) => !member.answered);
  const withEndpoints = members.map((member) => {
    const reply = replies.find(({ view }) => view?.id === member.id);
    return reply ? { ...member, endpoint: reply.endpoint } : member;
  });
  return {
    ok: quorum,
    message: [message, ...failures, ...(unasked ? ["a member counts only if its endpoint is given"] : [])].join("; "),
    data: { members: withEndpoints, quorum, alarms },
  };
}
