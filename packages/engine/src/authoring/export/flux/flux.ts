import type { Status } from "@kready/basics";
import { commentText } from "../safe-text.ts";
import type { Branch, CarriedPolicy, Entry, ExportTarget } from "../target.ts";
import { CannotCarry, isLiteral } from "../term.ts";
import { readsConditions } from "../term-facts.ts";
import { layOutCel } from "./print-cel.ts";
import { decides, lowerAlone, readsStatus, writeExpression } from "./write-expression.ts";

/** The most characters that cel-go parses. */
const LONGEST = 100_000;

/** Flux, whose Kustomizations take CEL in `spec.healthCheckExprs`. */
export const FLUX: ExportTarget = {
  title: "Flux",
  hasGroupPatterns: false,
  checkTest: (test) => void lowerAlone(decides(test)),
  checkMatch(test) {
    if (readsConditions(test)) throw new CannotCarry("reads a condition");
    lowerAlone(test);
  },
  checkPolicy(policy, bare) {
    const { staleness, rules } = policy;
    if (staleness === "ignore" || (staleness === "ready" && gives(policy, "Failed"))) {
      throw new CannotCarry(`has staleness: ${staleness}, but Flux always waits for status.observedGeneration first`);
    }
    if (bare && rules.slice(0, rules.indexOf(bare) + 1).some(readsStatus)) {
      throw new CannotCarry("passes an object that has no status, for which Flux would wait for ever");
    }
    if ((["Ready", "Failed"] as const).some((status) => writeExpression(policy, status).join("\n").length > LONGEST)) {
      throw new CannotCarry(`comes to more than Flux's limit of ${LONGEST} characters`);
    }
  },
  write: (entries) => ({ spec: { healthCheckExprs: entries.map(writeEntry) } }),
};

const gives = ({ rules }: CarriedPolicy, status: Status): boolean => rules.some((rule) => rule.status === status);

/** Flux waits when neither expression is true, so there is no need for `inProgress`. */
function writeEntry({ group, kind, version = "v1", branches }: Entry): object {
  const canFail = branches.some((branch) => "policy" in branch && gives(branch.policy, "Failed"));
  return {
    apiVersion: group ? `${group}/${version}` : version,
    ...(kind !== "*" && { kind }),
    current: writeBranches(branches, "Ready"),
    ...(canFail && { failed: writeBranches(branches, "Failed") }),
  };
}

function writeBranches(branches: readonly Branch[], status: Status): string {
  const lines = branches.flatMap((branch) => {
    const body =
      "policy" in branch
        ? [`// From the kready policy "${commentText(branch.policy.name)}".`, ...writeExpression(branch.policy, status)]
        : [`// ${commentText(branch.refusal)}.`, "false"];
    if (isLiteral(branch.test, true)) return body;
    return [`(${layOutCel(lowerAlone(branch.test))}) ? (`, body.join("\n").replace(/^/gm, "  "), ") :"];
  });
  return `${lines.join("\n")}\n`;
}
