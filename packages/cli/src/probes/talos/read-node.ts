import { describeError } from "../../system/describe-error.ts";
import type { MemberView } from "../etcd/judge-quorum.ts";
import { formatMemberId, memberView } from "../etcd/member-view.ts";
import type { Call } from "../grpc/connect-grpc.ts";
import type { Codec } from "../grpc/declare-messages.ts";
import * as api from "./talos-api.ts";

/** One node, as `require` sees it. */
export interface NodeState {
  /** The name that was given. */
  readonly node: string;
  /** Whether it gave its version and services. */
  readonly answered: boolean;
  /** Why it did not answer, or what else could not be read. Empty if all was read. */
  readonly error: string;
  /** Talos's version. */
  readonly version: string;
  /** Whether it is such a node. It is false if it did not answer. */
  readonly controlPlane: boolean;
  /** Its boot stage. */
  readonly stage: string;
  /** Talos's own verdict. */
  readonly ready: boolean;
  /** What that verdict awaits, as a list of `name` and `reason`. */
  readonly unmetConditions: readonly { readonly name: string; readonly reason: string }[];
  /** A map by name, each with its `state` and `healthy`. A service with no health check is not healthy. */
  readonly services: Readonly<Record<string, { readonly state: string; readonly healthy: boolean }>>;
  /** `memberId`, `leaderId` and `errors`, if the node's etcd answered. */
  readonly etcd?: { readonly memberId: string; readonly leaderId: string; readonly errors: readonly string[] };
}

/** What was learnt from one node. */
export interface NodeReading {
  readonly state: NodeState;
  /** The view of its etcd member, if that answered. */
  readonly view?: MemberView;
}

/** A node that has given its version, and the way to ask it more. */
export interface ReachedNode {
  readonly node: string;
  readonly version: string;
  readonly call: Call;
}

/** The reading of a node that did not answer. */
export function silentNode(node: string, error: string): NodeReading {
  const nothing = {
    version: "",
    controlPlane: false,
    stage: "unknown",
    ready: false,
    unmetConditions: [],
    services: {},
  };
  return { state: { node, answered: false, error, ...nothing } };
}

/** Reads a node's services, stage and etcd member. It rejects only if the services cannot be read. */
export async function readNode({ node, version, call }: ReachedNode, signal: AbortSignal): Promise<NodeReading> {
  const errors: string[] = [];
  const noting = (part: string) => (error: unknown) => void errors.push(`${part}: ${describeError(error, signal)}`);
  const [services, machine, machineType] = await Promise.all([
    readServices(call),
    readResource(call, api.MACHINE_STATUS).catch(noting("boot stage")),
    readResource(call, api.MACHINE_TYPE).catch(noting("machine type")),
  ]);
  // Until the cluster is bootstrapped the service is Preparing, and there is no member to ask.
  const etcd = services.etcd?.state === "Running" ? await readEtcd(call, noting).catch(noting("etcd")) : undefined;
  const state: NodeState = {
    node,
    answered: true,
    error: errors.sort().join("; "),
    version,
    controlPlane: api.CONTROL_PLANE_TYPES.includes(machineType?.type ?? 0) || "etcd" in services,
    stage: api.STAGES[machine?.stage ?? 0] ?? "unknown",
    ready: machine?.status?.ready ?? false,
    unmetConditions: machine?.status?.unmetConditions ?? [],
    services,
    ...(etcd && { etcd: { memberId: etcd.view.id, leaderId: etcd.view.leaderId, errors: etcd.errors } }),
  };
  return { state, view: etcd?.view };
}

async function readServices(call: Call): Promise<NodeState["services"]> {
  const { services } = await call(api.SERVICE_LIST, {});
  return Object.fromEntries(
    services.map(({ id, state, health }) => [id, { state, healthy: health?.healthy === true && !health.unknown }]),
  );
}

async function readResource<Spec>(
  call: Call,
  { key, spec }: { readonly key: typeof api.MACHINE_TYPE.key; readonly spec: Codec<Spec> },
): Promise<Spec> {
  const { resource } = await call(api.GET_RESOURCE, key);
  return spec.decode(resource?.spec?.encoded ?? new Uint8Array());
}

async function readEtcd(call: Call, noting: (part: string) => (error: unknown) => undefined) {
  const { status } = await call(api.ETCD_STATUS, {});
  if (!status) throw new Error("the reply has no status");
  const [list, raised] = await Promise.all([
    call(api.ETCD_MEMBERS, { queryLocal: true }).catch(noting("etcd members")),
    // Without a leader, this request would only hang.
    status.leader === "0" ? undefined : call(api.ETCD_ALARMS, {}).catch(noting("etcd alarms")),
  ]);
  const view = memberView(status, list?.members ?? []);
  const alarms = (raised?.alarms ?? [])
    .filter(({ type }) => type !== 0)
    .map(({ memberId, type }) => ({ member: formatMemberId(memberId), alarm: api.ALARMS[type] ?? String(type) }));
  return { view: { ...view, alarms: [...view.alarms, ...alarms] }, errors: status.errors };
}
