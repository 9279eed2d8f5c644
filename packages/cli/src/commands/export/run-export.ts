import { type Diagnostic, formatDiagnostic, placeOf } from "@kready/basics";
import { type ExportOptions, exportPolicies, type Policy } from "@kready/engine";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { BUILTIN, engineOf, type LayerOptions, loadLayers } from "../../run/load-layers.ts";
import { unheededCopies } from "../../run/unheeded-copies.ts";
import { printable } from "../../system/printable.ts";
import { judgesKubernetesKinds } from "./kubernetes-groups.ts";

/** What the command line asks for. */
export type ExportRequest = LayerOptions &
  Pick<ExportOptions, "target" | "names" | "wholeGroups"> & { readonly builtin: boolean };

/** Prints the export, and on stderr what it lacks. Gives 1 if that is a whole policy. */
export async function runExport(request: ExportRequest, terminal: Terminal): Promise<number> {
  const layers = await loadLayers(request, terminal);
  engineOf(layers);
  const own = layers.flatMap((layer) => (layer === BUILTIN ? [] : layer.policies)).filter(({ spec }) => spec.match);
  const { names, leftToTool } = choose(request, own);
  if (names.length === 0 && leftToTool.length === 0) {
    throw new UsageError("you have no policies of your own; name some, give -p PATH, or add --builtin");
  }
  const policies = layers.map((layer) => layer.policies);
  const { target, wholeGroups } = request;
  const { text, diagnostics } = exportPolicies({ target, layers: policies, names, wholeGroups });
  const unknown = diagnostics.filter(({ code }) => code === "unknown-policy");
  if (unknown.length > 0) throw new UsageError(unknown);
  for (const each of [...unheededCopies(layers), ...leftToTool.map(leftAlone), ...diagnostics]) {
    const message = `${each.severity}: ${each.message} [${each.code}]`;
    terminal.stderr.write(`${printable(formatDiagnostic({ ...each, message }))}\n`);
  }
  terminal.stdout.write(text);
  return text === "" || diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
}

function choose({ names, builtin }: ExportRequest, own: readonly Policy[]): { names: string[]; leftToTool: Policy[] } {
  // The fallback is for kinds that nothing else knows, and both tools have their own.
  const isForSomeKinds = ({ spec }: Policy): boolean => spec.match?.some(({ group }) => group !== "*") ?? false;
  const unnamed = names.length > 0 ? [] : own;
  const leftToTool = builtin ? [] : unnamed.filter(judgesKubernetesKinds);
  const added = [
    ...unnamed.filter((policy) => !leftToTool.includes(policy)),
    ...(builtin ? BUILTIN.policies.filter(isForSomeKinds) : []),
  ];
  return { names: [...names, ...added.map(({ metadata }) => metadata.name)], leftToTool };
}

function leftAlone({ metadata, origin }: Policy): Diagnostic {
  const message = `policy "${metadata.name}" is for Kubernetes' own kinds, which are left to the tool; name it to export it`;
  return { severity: "warning", code: "own-kind", message, ...placeOf(origin, "name") };
}
