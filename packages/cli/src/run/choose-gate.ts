import { type GateCheck, type GatePlan, planGate } from "@kready/engine";
import type { Layer } from "../model/layer.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, type OptionDiagnostic, UsageError } from "../model/usage-error.ts";
import { isGateFile } from "./load-layers.ts";

/** The checks of `--gate`, `--url` and `--tcp` as one plan. A gate's file is the last of `layers`. */
export async function chooseGate(
  options: CheckOptions,
  layers: readonly Layer[],
  surroundings: Surroundings,
): Promise<GatePlan | undefined> {
  const { gate, only, skip, set = {}, values = [] } = options;
  if (gate === undefined && (only?.length || skip?.length || values.length || Object.keys(set).length)) {
    throw new UsageError("--only, --skip, --set and --values need --gate", "gate");
  }
  const extraChecks = checksOfProbes(options);
  if (gate === undefined && extraChecks.length === 0) return undefined;
  const fromFiles = {};
  for (const path of values) {
    Object.assign(
      fromFiles,
      await (await import("./read-layers.ts")).readValues(path, surroundings).catch(about("values")),
    );
  }
  const { plan, diagnostics } = planGate({
    layers: layers.map((layer) => layer.gates),
    name: isGateFile(gate) ? gateInFile(gate, layers.at(-1) as Layer) : gate,
    values: { ...fromFiles, ...set },
    env: surroundings.env,
    only,
    skip,
    extraChecks,
  });
  if (!plan) throw new UsageError(diagnostics.map((each) => ({ ...each, option: optionOf(each, options) })));
  const exec = plan.checks.find(({ probe }) => probe?.type === "exec");
  if (exec && !options.allowExec)
    throw new UsageError(`check "${exec.name}" runs a command, which needs --allow-exec`, "allowExec");
  return plan;
}

/** The option that a mistake in a gate's plan is about. */
function optionOf({ code, message }: OptionDiagnostic, { skip = [], urls, tcp }: CheckOptions): string {
  if (code === "bad-param") return "set";
  if (code === "unknown-check") return skip.some((name) => message.includes(`no check "${name}"`)) ? "skip" : "only";
  if (urls?.length && message.startsWith('check "url')) return "urls";
  return tcp?.length && message.startsWith('check "tcp') ? "tcp" : "gate";
}

/** The name of the one gate in a file that no other there extends. */
function gateInFile(path: string, { gates }: Layer): string {
  const isExtended = (gate: Layer["gates"][number]): boolean =>
    gates.some((other) => other !== gate && other.spec.extends === gate.metadata.name);
  const tops = gates.filter((gate) => !isExtended(gate));
  // Gates that extend each other in a cycle have no top, and planning any of them names the cycle.
  const only = tops.length > 1 ? undefined : (tops[0] ?? gates[0]);
  if (only) return only.metadata.name;
  throw new UsageError(
    `${path} holds ${tops.length} gates; ${tops.length ? "use -p FILE --gate NAME" : "it needs one"}`,
    "gate",
  );
}

function checksOfProbes({
  urls = [],
  tcp = [],
  certificateAuthority,
  insecureSkipTlsVerify,
}: CheckOptions): GateCheck[] {
  const literal = (text: string): string => text.split("${").join("$${");
  const numbered = (name: string, index: number): string => (index === 0 ? name : `${name}-${index + 1}`);
  const tls = { ca: certificateAuthority && literal(certificateAuthority), insecure: insecureSkipTlsVerify };
  return [
    ...urls.map((url, index) => ({ name: numbered("url", index), http: { url: literal(url), tls } })),
    ...tcp.map((address, index) => ({ name: numbered("tcp", index), tcp: { address: literal(address) } })),
  ];
}
