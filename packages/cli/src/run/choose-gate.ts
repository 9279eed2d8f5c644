import type { Diagnostic } from "@kready/basics";
import { type GateCheck, type GatePlan, planGate } from "@kready/engine";
import { type Draft, lacks, lacksLayers } from "../model/draft.ts";
import type { Layer } from "../model/layer.ts";
import type { CheckOptions } from "../model/options.ts";
import { isPlainService } from "../model/service-address.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, UsageError } from "../model/usage-error.ts";
import { isGateFile } from "./load-layers.ts";

/** The options that decide which of a gate's checks run, and on what. */
const CHOICES = ["only", "skip", "set", "values"] as const;

/**
 * The checks of `--gate`, `--url` and `--tcp` as one plan. A gate's file is the last of `layers`. A draft may have no
 * plan though it names a gate.
 */
export async function chooseGate(
  options: Draft,
  layers: readonly Layer[],
  surroundings: Surroundings,
): Promise<GatePlan | undefined> {
  const { only, skip, set = {}, values = [] } = options;
  const hasChoices = only?.length || skip?.length || values.length || Object.keys(set).length;
  if (options.gate === undefined && hasChoices && !lacks(options, "gate")) {
    throw new UsageError("--only, --skip, --set and --values need --gate", "gate");
  }
  // A layer that is still to come may define the gate, or replace it.
  const gate = lacksLayers(options) ? undefined : options.gate;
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
  const mistakes = diagnostics
    .filter((each) => !mayBeMended(each, options))
    .map((each) => ({ ...each, option: optionOf(each, options, fromFiles) }));
  if (mistakes.length > 0) throw new UsageError(mistakes);
  const exec = plan?.checks.find(({ probe }) => probe?.type === "exec");
  if (exec && !options.allowExec && !lacks(options, "allowExec", ...CHOICES))
    throw new UsageError(`check "${exec.name}" runs a command, which needs --allow-exec`, "allowExec");
  return plan;
}

/** Whether an option that is still to come may take a mistake away. */
function mayBeMended({ code, variable }: Diagnostic, draft: Draft): boolean {
  if (code === "missing-param") return lacks(draft, "set", "values") || (variable !== undefined && lacks(draft, "env"));
  return (code === "bad-check" || code === "nothing-to-judge") && lacks(draft, ...CHOICES);
}

/** The option that a mistake in a gate's plan is about. */
function optionOf({ code, check, param }: Diagnostic, options: CheckOptions, fromFiles: object): string {
  if (param !== undefined) {
    return Object.hasOwn(fromFiles, param) && !Object.hasOwn(options.set ?? {}, param) ? "values" : "set";
  }
  if (code === "unknown-check") return options.skip?.some((name) => name === check) ? "skip" : "only";
  const added = checksOfProbes(options).find(({ name }) => name === check);
  if (!added) return "gate";
  return added.http ? "urls" : "tcp";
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
  // To give a Service `tls` is to ask for https, which these flags do not: they are the cluster's too.
  const tlsFor = (url: string): typeof tls | undefined => (isPlainService(url) ? undefined : tls);
  return [
    ...urls.map((url, index) => ({ name: numbered("url", index), http: { url: literal(url), tls: tlsFor(url) } })),
    ...tcp.map((address, index) => ({ name: numbered("tcp", index), tcp: { address: literal(address) } })),
  ];
}
