import { type GateCheck, type GatePlan, planGate } from "@kready/engine";
import type { Layer } from "../model/layer.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

/** Whether `--gate` gives a file, as opposed to a name. */
export function isGateFile(gate: string | undefined): gate is string {
  return gate !== undefined && /[\\/]|\.(ya?ml|json)$|^-$/i.test(gate);
}

/** The checks of `--gate`, `--url` and `--tcp` as one plan. A gate's file is the last of `layers`. */
export async function chooseGate(
  options: CheckOptions,
  layers: readonly Layer[],
  surroundings: Surroundings,
): Promise<GatePlan | undefined> {
  const { gate, only, skip, set = {}, values = [] } = options;
  if (gate === undefined && (only?.length || skip?.length || values.length || Object.keys(set).length)) {
    throw new UsageError("--only, --skip, --set and --values need --gate");
  }
  const extraChecks = checksOfProbes(options);
  if (gate === undefined && extraChecks.length === 0) return undefined;
  const fromFiles = {};
  for (const path of values) {
    Object.assign(fromFiles, await (await import("./read-layers.ts")).readValues(path, surroundings));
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
  if (!plan) throw new UsageError(diagnostics);
  const exec = plan.checks.find(({ probe }) => probe?.type === "exec");
  if (exec && !options.allowExec) throw new UsageError(`check "${exec.name}" runs a command, which needs --allow-exec`);
  return plan;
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
