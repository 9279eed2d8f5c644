import { type Diagnostic, type JsonMap, mistake, placeOf, suggest } from "@kready/basics";
import { checkNames } from "../expression/check-names.ts";
import type { GateCheck } from "../model/documents.ts";
import type { GateOptions, GatePlan } from "../model/gate-plan.ts";
import type { Probe } from "../model/probe.ts";
import { type CheckExpressions, compileCheck } from "./check-expressions.ts";
import { expandCheck, type Subject } from "./expand-check.ts";
import { type LinkedGate, linkGates } from "./link-gates.ts";
import { portableGate, withoutRequests } from "./portable-gate.ts";
import { redactor } from "./redactor.ts";
import { resolveParams } from "./resolve-params.ts";

/** A check that is ready to run, or the reason that it will not. */
export interface PlannedCheck {
  readonly name: string;
  readonly probe?: Probe;
  readonly check: GateCheck;
  readonly optional: boolean;
  /** Another check's expressions read it. */
  readonly isRead: boolean;
  readonly expressions: CheckExpressions;
  /** Absent when the check is skipped. */
  readonly subject?: Subject;
  readonly skipped?: string;
}

/** The message of a check that a false `when` skips. */
export const DOES_NOT_APPLY = "Does not apply here";

type Choices = Omit<GateOptions, "layers" | "name" | "extraChecks">;

/** One gate's share of a plan. */
interface Planned {
  readonly checks: readonly PlannedCheck[];
  readonly secrets: readonly string[];
  readonly params?: { readonly declared: LinkedGate["params"]; readonly values: JsonMap };
  readonly diagnostics: readonly Diagnostic[];
}

const refused = (diagnostics: readonly Diagnostic[]): Planned => ({ checks: [], secrets: [], diagnostics });

/** Links a gate, and applies its params, `only` and `skip`. There is a plan only when there are no diagnostics. */
export function planGate(options: GateOptions): {
  readonly plan?: GatePlan;
  readonly diagnostics: readonly Diagnostic[];
} {
  const { name, extraChecks = [] } = options;
  const parts: Planned[] = [];
  if (name !== undefined) parts.push(planNamed(name, options));
  if (name === undefined || extraChecks.length > 0) parts.push(planChecks(gateOf(extraChecks), {}));
  const checks = parts.flatMap((part) => part.checks);
  const diagnostics = parts.flatMap((part) => part.diagnostics);
  const twice = checks.find((check, index) => checks.findIndex((other) => other.name === check.name) < index);
  if (twice) {
    const message = `the gate has a check named "${twice.name}", so --${twice.name} cannot add one`;
    diagnostics.push(mistake("duplicate-name", message, { check: twice.name }));
  }
  if (diagnostics.length > 0) return { diagnostics };
  const redact = redactor(parts.flatMap((part) => part.secrets));
  const secretParams = [...(parts[0]?.params?.declared ?? [])].flatMap(([param, { secret }]) =>
    secret ? [param] : [],
  );
  return { plan: { checks, secretParams, redact, portable: () => portableOf(parts, options) }, diagnostics };
}

function portableOf(parts: readonly Planned[], { name, only, skip }: GateOptions): GateOptions {
  const all = parts.flatMap((part) => part.checks);
  const [first = [], extraChecks] = parts.map(({ checks }) => withoutRequests(checks, all));
  const params = parts[0]?.params;
  if (name === undefined || !params) return { layers: [], extraChecks: first };
  const gate = portableGate(first, params.declared, params.values);
  return { layers: [[gate]], name: gate.metadata.name, only, skip, extraChecks };
}

/** All that `planGate` worked out for each check. The published type shows only what a host needs. */
export function checksOf(plan: GatePlan): readonly PlannedCheck[] {
  return plan.checks as readonly PlannedCheck[];
}

function planNamed(name: string, options: GateOptions): Planned {
  const gates = linkGates(options.layers);
  // A mistake is found again in each gate that inherits it.
  const problems = new Map(gates.flatMap((gate) => gate.diagnostics).map((each) => [JSON.stringify(each), each]));
  if (problems.size > 0) return refused([...problems.values()]);
  const found = gates.findLast(({ gate }) => gate.metadata.name === name);
  if (found) return planChecks(found, options);
  const names = [...new Set(gates.map(({ gate }) => gate.metadata.name))];
  return refused([
    mistake("unknown-gate", `there is no gate "${name}"${suggest(name, names)} (there are ${names.join(", ")})`),
  ]);
}

function gateOf(checks: readonly GateCheck[]): LinkedGate {
  const head = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "flags" } } as const;
  return linkGates([[{ ...head, spec: { checks: [...checks] }, origin: { source: "flags" } }]])[0] as LinkedGate;
}

function planChecks(gate: LinkedGate, choices: Choices): Planned {
  const params = resolveParams(gate.params, choices);
  const names = [...gate.checks.keys()];
  const unknown = [...(choices.only ?? []), ...(choices.skip ?? [])].filter((name) => !gate.checks.has(name));
  const diagnostics = [
    ...gate.diagnostics,
    ...params.diagnostics,
    ...unknown.map((check) => {
      const message = `the gate has no check "${check}"${suggest(check, names)} (it has ${names.join(", ")})`;
      return mistake("unknown-check", message, { check });
    }),
  ];
  if (diagnostics.length > 0) return refused(diagnostics);

  const secrets = [...gate.params].flatMap(([name, { secret }]) =>
    secret ? [params.values[name]].flat().map(String) : [],
  );
  const redact = redactor(secrets);
  const { dropped, observed } = select(gate, choices);
  const read = new Set([...gate.checks.values()].flatMap(({ check }) => checksReadBy(check)));
  const checks = Array.from(gate.checks.values(), ({ check, origin }): PlannedCheck => {
    const expressions = compileCheck(check, params.values, names);
    const optional = !!check.optional || observed.has(check.name);
    const planned = { name: check.name, check, expressions, optional, isRead: read.has(check.name) };
    // With only the params known, `false && unknown` is already false.
    const skipped = dropped.get(check.name) ?? (expressions.run({}).when() === false ? DOES_NOT_APPLY : undefined);
    if (skipped) return { ...planned, skipped };
    const subject = expandCheck(check, expressions.expand);
    if (typeof subject !== "string") return { ...planned, subject, probe: subject.probe };
    const place = { ...placeOf(origin, `checks.${check.name}`), check: check.name };
    diagnostics.push(mistake("bad-check", redact(`check "${check.name}": ${subject}`), place));
    return planned;
  });
  if (checks.every(({ skipped, optional }) => skipped || optional)) {
    diagnostics.push(
      mistake("nothing-to-judge", "the gate has nothing left to judge: every check is skipped or optional"),
    );
  }
  return { checks, secrets, params: { declared: gate.params, values: params.values }, diagnostics };
}

/** The checks that are dropped, with why, and those that `--only` keeps just because a kept one reads their state. */
function select(
  gate: LinkedGate,
  { only, skip = [] }: Choices,
): { dropped: Map<string, string>; observed: Set<string> } {
  const needsOf = (name: string): readonly string[] => gate.checks.get(name)?.check.needs ?? [];
  const names = [...gate.checks.keys()];
  const kept = only?.length ? closure(only, needsOf) : new Set(names);
  const running = closure(kept, (name) => [...needsOf(name), ...checksReadBy(gate.checks.get(name)?.check)]);
  const dropped = new Map<string, string>();
  for (const name of names) {
    const cause = [...closure([name], needsOf)].find((each) => skip.includes(each));
    if (cause) dropped.set(name, cause === name ? "Dropped by --skip" : `Needs ${cause}, which --skip drops`);
    else if (!running.has(name)) dropped.set(name, "Not among --only");
  }
  return { dropped, observed: new Set([...running].filter((name) => !kept.has(name))) };
}

function closure(start: Iterable<string>, next: (name: string) => readonly string[]): Set<string> {
  const found = new Set(start);
  for (const name of found) for (const other of next(name)) found.add(other);
  return found;
}

function checksReadBy(check: GateCheck | undefined): string[] {
  const vocabulary = { variables: [], functions: {}, namespaces: { checks: undefined } };
  return [check?.when, check?.require, check?.failWhen, ...Object.values(check?.variables ?? {})]
    .filter((source) => typeof source === "string" && source.includes("checks"))
    .flatMap((source) => [...checkNames(String(source), "expression", vocabulary).reads])
    .flatMap((read) => (read.startsWith("checks.") ? [read.slice("checks.".length)] : []));
}
