import { cached, type Status } from "@kready/basics";
import { commentText } from "../safe-text.ts";
import type { Branch, CarriedPolicy, Entry, ExportTarget } from "../target.ts";
import { CannotCarry, isLiteral } from "../term.ts";
import { readsConditions } from "../term-facts.ts";
import { layOutCel } from "./print-cel.ts";
import { decides, lowerAlone, readsStatus, writeExpression } from "./write-expression.ts";

/** The most characters that cel-go parses. */
const LONGEST = 100_000;

/** The CEL for a status, which is worked out once for each policy. */
type Expressions = (policy: CarriedPolicy, status: Decisive) => string;
type Decisive = "Ready" | "Failed";

/** Flux, whose Kustomizations take CEL in `spec.healthCheckExprs`. `hasWholeGroups` is for one later than 2.8. */
export function createFlux(hasWholeGroups: boolean): ExportTarget {
  const written = { Ready: new Map<CarriedPolicy, string>(), Failed: new Map<CarriedPolicy, string>() };
  const expressionOf: Expressions = (policy, status) =>
    cached(written[status], policy, () => writeExpression(policy, status).join("\n"));
  return {
    title: "Flux",
    hasGroupPatterns: false,
    hasWholeGroups,
    dropsNulls: false,
    checkTest: (test) => void lowerAlone(decides(test)),
    checkMatch(test) {
      if (readsConditions(test)) throw new CannotCarry("reads a condition");
      lowerAlone(test);
    },
    checkPolicy(policy, bare) {
      const { staleness, rules } = policy;
      if (bare && rules.slice(0, rules.indexOf(bare) + 1).some(readsStatus)) {
        throw new CannotCarry("passes an object that has no status, for which Flux would wait for ever");
      }
      if (Math.max(expressionOf(policy, "Ready").length, expressionOf(policy, "Failed").length) > LONGEST) {
        throw new CannotCarry(`comes to more than Flux's limit of ${LONGEST} characters`);
      }
      const looksPastGuard = staleness === "ignore" || (staleness === "ready" && gives(policy, "Failed"));
      return looksPastGuard
        ? `has staleness: ${staleness}, but Flux waits for as long as status.observedGeneration is not the generation`
        : undefined;
    },
    write: (entries) => ({ spec: { healthCheckExprs: entries.map((entry) => writeEntry(entry, expressionOf)) } }),
  };
}

const gives = ({ rules }: CarriedPolicy, status: Status): boolean => rules.some((rule) => rule.status === status);

/** Flux waits when neither expression is true, so there is no need for `inProgress`. */
function writeEntry({ group, kind, version = "v1", branches }: Entry, expressionOf: Expressions): object {
  const canFail = branches.some((branch) => "policy" in branch && gives(branch.policy, "Failed"));
  return {
    apiVersion: group ? `${group}/${version}` : version,
    ...(kind !== "*" && { kind }),
    current: writeBranches(branches, (policy) => expressionOf(policy, "Ready")),
    ...(canFail && { failed: writeBranches(branches, (policy) => expressionOf(policy, "Failed")) }),
  };
}

function writeBranches(branches: readonly Branch[], write: (policy: CarriedPolicy) => string): string {
  const lines = branches.flatMap((branch) => {
    const body =
      "policy" in branch
        ? [`// From the kready policy "${commentText(branch.policy.name)}".`, write(branch.policy)]
        : [`// ${commentText(branch.refusal)}.`, "false"];
    if (isLiteral(branch.test, true)) return body;
    return [`(${layOutCel(lowerAlone(branch.test))}) ? (`, body.join("\n").replace(/^/gm, "  "), ") :"];
  });
  return `${lines.join("\n")}\n`;
}
