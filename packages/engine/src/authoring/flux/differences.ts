import { childrenOf, fieldOf, type Node } from "../../expression/ast.ts";
import type { Finding } from "../lint/finding.ts";

/** Where an imported policy may judge otherwise than Flux. */
type DifferenceCode =
  /** Under `.?`, a null field is present to Flux, and absent to kready. */
  | "null-field"
  /** Flux waits while `status.observedGeneration` is ahead of the spec's. kready waits only while it is behind. */
  | "generation-ahead"
  /** Flux does not read a condition's `observedGeneration`. kready holds a `Ready` that read a stale one. */
  | "stale-condition";

const NULL_FIELD =
  "a field that is null is absent to kready under .? and [?], and present to Flux; the two differ if it can be null";
const STALE_CONDITION =
  "kready waits while a condition that this reads has an observedGeneration behind the spec's; Flux does not look " +
  "at that. Set staleness: ignore to turn off both of kready's guards";

/** How every imported policy differs, whatever its expressions. */
export const GENERATION_AHEAD: Omit<Finding<DifferenceCode>, "at"> = {
  severity: "warning",
  code: "generation-ahead",
  message:
    "where status.observedGeneration is ahead of metadata.generation, as after a restore, Flux waits, and kready " +
    "runs the rules of these policies",
};

/** The first place of each kind at which kready may read an expression otherwise than Flux does. */
export function differencesIn(root: Node): Finding<DifferenceCode>[] {
  const within = (node: Node): Node[] => [...childrenOf(node).flatMap(within), node];
  const nodes = within(root);
  const warnAt = (node: Node | undefined, code: DifferenceCode, message: string): Finding<DifferenceCode>[] =>
    node ? [{ severity: "warning", code, message, at: node.at }] : [];
  const optionalStep = nodes.find((node) => "operand" in node && node.optional);
  const conditions = nodes.find((node) => fieldOf(node) === "conditions");
  const readsTheirStatus =
    nodes.some((node) => node.type === "macro") && nodes.some((node) => fieldOf(node) === "status");
  return [
    ...warnAt(optionalStep, "null-field", NULL_FIELD),
    ...warnAt(readsTheirStatus ? conditions : undefined, "stale-condition", STALE_CONDITION),
  ];
}
