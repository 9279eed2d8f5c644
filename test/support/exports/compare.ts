import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, exportPolicies, type Policy, type Status, type Verdict } from "@kready/engine";
import { loadFile } from "@kready/engine/authoring";
import { builtinPolicies } from "@kready/policies";
import { ROOT } from "../../../packages/policies/scripts/read-catalog.ts";
import type { AdminClient } from "../admin-client.ts";
import { runCel } from "./run-cel.ts";
import { runLua, type Subject } from "./run-lua.ts";

/** An object to judge both ways. */
export interface Case extends Subject {
  readonly id: string;
}

/** What `check --local` and an export say of one case. `cause` is absent when they agree. */
export interface Comparison {
  readonly id: string;
  readonly verdict: Verdict;
  readonly answer: string;
  readonly message?: string;
  readonly cause?: "false pass" | "unexplained" | "no spec or status" | "generation guard" | "rule left out";
}

const IN_ARGO_CD: Partial<Record<Status, string>> = {
  Ready: "Healthy",
  Failed: "Degraded",
  Terminating: "Progressing",
  NotFound: "Missing",
};
const IN_FLUX: Partial<Record<Status, string>> = { Ready: "Current", Failed: "Failed" };

/** The built-in policies, and the objects of their tests. */
export function catalogue(): { policies: readonly Policy[]; cases: Case[] } {
  const folder = join(ROOT, "catalog");
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".test.yaml"),
  );
  const cases = paths.sort().flatMap((path) => {
    return loadFile(readFileSync(join(folder, path), "utf8"), path)
      .tests.flatMap((test) => test.cases)
      .map(({ name, object, now = "2026-01-01T00:00:00Z" }) => ({
        id: `${path}: ${name}`,
        object,
        now: new Date(now),
      }));
  });
  return { policies: builtinPolicies, cases };
}

/** Exports the last layer, and keeps the cases that an exported policy judges. */
function prepare(target: "flux" | "argocd", layers: readonly (readonly Policy[])[], cases: readonly Case[]) {
  const names = (layers.at(-1) ?? []).filter(({ spec }) => spec.match).map(({ metadata }) => metadata.name);
  const { text, exported, diagnostics } = exportPolicies({ target, layers, names, wholeGroups: true });
  const engine = createEngine({ layers });
  const verdicts = cases.map(({ object, now }) => engine.evaluate(object, { now }));
  const lacksRule = ({ policy, rule }: Verdict): boolean =>
    diagnostics.some(
      ({ code, message }) => code === "rule-left-out" && message.startsWith(`policy "${policy}": rule "${rule}"`),
    );
  return { text, verdicts, lacksRule, isExported: ({ policy = "" }: Verdict) => exported.includes(policy) };
}

/** Runs the Lua. An object of a policy that was not exported counts only if a script passes it. */
export function compareWithArgoCd(layers: readonly (readonly Policy[])[], cases: readonly Case[]): Comparison[] {
  const { text, verdicts, lacksRule, isExported } = prepare("argocd", layers, cases);
  return runLua(text, cases).flatMap((answers, index) => {
    const verdict = verdicts[index] as Verdict;
    return answers.flatMap(({ status: answer, message }): Comparison[] => {
      const compared = { id: (cases[index] as Case).id, verdict, answer, message };
      if (answer === "Healthy" && verdict.status !== "Ready") return [{ ...compared, cause: "false pass" }];
      if (!isExported(verdict)) return [];
      if (answer === (IN_ARGO_CD[verdict.status] ?? verdict.status)) return [compared];
      return [{ ...compared, cause: lacksRule(verdict) ? "rule left out" : "unexplained" }];
    });
  });
}

/**
 * Runs the CEL, behind Flux's own comparison of the generations. Where Flux cannot read an object that lacks a spec or a
 * status, that is the cause only if the answer is right once they are there and empty.
 */
export async function compareWithFlux(
  plane: AdminClient,
  layers: readonly (readonly Policy[])[],
  cases: readonly Case[],
): Promise<Comparison[]> {
  const { text, verdicts, lacksRule, isExported } = prepare("flux", layers, cases);
  // Flux sees only objects of a cluster, which all have metadata.
  const objects = cases.map(({ object }) => ({ ...object, metadata: object.metadata ?? {} }));
  const filled = new Map(
    objects
      .filter((each) => !each.spec || !each.status)
      .map((each) => [each, { ...each, spec: each.spec ?? {}, status: each.status ?? {} }]),
  );
  const asked = [...objects, ...filled.values()];
  const answers = new Map((await runCel(plane, text, asked)).map((answer, index) => [asked[index], answer]));
  return cases.flatMap(({ id }, index): Comparison[] => {
    const object = objects[index];
    const verdict = verdicts[index] as Verdict;
    const [raw, whenFilled] = [answers.get(object), answers.get(filled.get(object) ?? object)];
    if (raw === undefined) return [];
    const generations = [object.status?.observedGeneration, object.metadata?.generation];
    const isGuarded = generations.every(Number.isInteger) && generations[0] !== generations[1];
    const asFlux = (answer = ""): string => (isGuarded || answer.startsWith("Error") ? "InProgress" : answer);
    const wanted = IN_FLUX[verdict.status] ?? "InProgress";
    const compared = { id, verdict, answer: asFlux(raw), message: whenFilled };
    if ([raw, whenFilled].map(asFlux).includes("Current") && wanted !== "Current")
      return [{ ...compared, cause: "false pass" }];
    if (!isExported(verdict)) return [];
    if (asFlux(raw) === wanted && asFlux(whenFilled) === wanted) return [compared];
    if (asFlux(whenFilled) === wanted) return [{ ...compared, cause: "no spec or status" }];
    if (isGuarded) return [{ ...compared, cause: "generation guard" }];
    return [{ ...compared, cause: lacksRule(verdict) ? "rule left out" : "unexplained" }];
  });
}

/** The differences that no limit of the tool accounts for, as lines. */
export function faultsIn(comparisons: readonly Comparison[]): string[] {
  return comparisons.filter(({ cause }) => cause === "false pass" || cause === "unexplained").map(describeDifference);
}

/** A difference as one line. */
export function describeDifference({ id, verdict, answer, message, cause }: Comparison): string {
  return `${cause}: ${id}: ${verdict.status} by ${verdict.policy}/${verdict.rule}, but ${answer} (${message})`;
}
