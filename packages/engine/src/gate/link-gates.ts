import { type Diagnostic, mistake, type Origin, placeOf, suggest } from "@kready/basics";
import type { Gate, GateCheck, GateParam } from "../model/documents.ts";
import { linkLayers } from "../policy/link-layers.ts";
import { convert } from "./resolve-params.ts";

/** A gate with all that it inherits. */
export interface LinkedGate {
  readonly gate: Gate;
  readonly params: ReadonlyMap<string, GateParam>;
  /** In order. A check that replaces an inherited one takes its place. */
  readonly checks: ReadonlyMap<string, { readonly check: GateCheck; readonly origin: Origin }>;
  readonly diagnostics: readonly Diagnostic[];
}

/** Resolves `extends` and checks `needs`, for every gate of every layer. */
export function linkGates(layers: readonly (readonly Gate[])[]): LinkedGate[] {
  return linkLayers(layers, { what: "gate", defines: namesOf }).map(({ document, chain, problems }) => {
    const oldestFirst = chain.toReversed();
    const params = new Map(oldestFirst.flatMap(({ spec }) => Object.entries(spec.params ?? {})));
    const checks = new Map(
      oldestFirst.flatMap(({ spec, origin }) =>
        (spec.checks ?? []).map((check) => [check.name, { check, origin }] as const),
      ),
    );
    const diagnostics = problems.length > 0 ? problems : [...defaultProblems(document), ...needsProblems(checks)];
    return { gate: document, params, checks, diagnostics };
  });
}

function namesOf({ spec }: Gate): string[] {
  const params = Object.keys(spec.params ?? {}).map((name) => `params.${name}`);
  return [...params, ...(spec.checks ?? []).map(({ name }) => `checks.${name}`)];
}

function defaultProblems({ spec, origin }: Gate): Diagnostic[] {
  return Object.entries(spec.params ?? {})
    .filter(([, param]) => param.default !== undefined && convert(param.default, param) === undefined)
    .map(([name]) =>
      mistake("bad-param", `the default of "${name}" is not a valid value`, placeOf(origin, `params.${name}`)),
    );
}

function needsProblems(checks: LinkedGate["checks"]): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const done = new Set<string>();
  function visit(name: string, trail: readonly string[]): void {
    const { check, origin } = checks.get(name) ?? {};
    if (!check || !origin || done.has(name)) return;
    const report = (code: string, message: string): number =>
      problems.push(mistake(code, message, placeOf(origin, `checks.${name}.needs`)));
    for (const need of check.needs ?? []) {
      const path = [...trail, name];
      if (!checks.has(need)) report("unknown-need", `there is no check "${need}"${suggest(need, checks.keys())}`);
      else if (checks.get(need)?.check.optional)
        report("optional-need", `"${need}" is optional, so it cannot be needed`);
      else if (!path.includes(need)) visit(need, path);
      else report("needs-cycle", `needs make a cycle: ${[...path.slice(path.indexOf(need)), need].join(" -> ")}`);
    }
    done.add(name);
  }
  for (const name of checks.keys()) visit(name, []);
  return problems;
}
