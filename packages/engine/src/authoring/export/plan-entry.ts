import type { Policy, PolicyMatch } from "../../model/documents.ts";
import type { Linked } from "../../policy/link-layers.ts";
import { type MatchEntry, sameRank } from "../../policy/match-index.ts";
import { resolvePolicy } from "./resolve-policy.ts";
import type { Branch, CarriedPolicy, ExportTarget } from "./target.ts";
import { and, attempt, CannotCarry, call, isLiteral, literal, method, or, type Term } from "./term.ts";

/** A group and a kind, either of which may be a pattern. */
export type Kinds = Pick<PolicyMatch, "group" | "kind">;

/** What planning needs to know. */
export interface Planning {
  readonly target: ExportTarget;
  /** Every `match` entry of every policy, best first. */
  readonly matches: readonly MatchEntry[];
  carried(linked: Linked<Policy>): CarriedPolicy | undefined;
  /** Whether the export has a key for exactly this kind, which both tools prefer to a pattern. */
  hasOwnKey(kinds: Kinds): boolean;
}

const API_VERSION: Term = { is: "given", name: "apiVersion" };

/** Whether a match stands for more than one kind. */
export const isPattern = ({ group, kind }: Kinds): boolean => kind === "*" || group.startsWith("*");

/** `GROUP/KIND`. */
export const nameOfKinds = ({ group, kind }: Kinds): string => `${group}/${kind}`;

/** Every `match` entry, in the order in which the engine prefers them. */
export function rankMatches(policies: readonly Linked<Policy>[]): MatchEntry[] {
  const rankOf = ({ match, linked }: MatchEntry): number[] => [
    Number(match.kind !== "*"),
    match.group.startsWith("*") ? match.group.length : Number.MAX_SAFE_INTEGER,
    linked.layer,
    Number(match.when !== undefined),
  ];
  return policies
    .flatMap((linked) => (linked.document.spec.match ?? []).map((match, position) => ({ linked, match, position })))
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .sort((a, b) => b.rank.map((value, index) => value - (a.rank[index] as number)).find(Boolean) ?? 0)
    .map(({ entry }) => entry);
}

/**
 * The branches of one key. The tools choose by group and kind alone, so the export itself must send each object to the
 * policy that kready would choose for it. `contenders` are the matches that can win.
 */
export function planEntry(kinds: Kinds, planning: Planning): { branches: Branch[]; contenders: MatchEntry[] } {
  const branches: Branch[] = [];
  const contenders: MatchEntry[] = [];
  const rivals = planning.matches.filter(
    ({ match }) => overlap(kinds, match) && !(isPattern(kinds) && !isPattern(match) && planning.hasOwnKey(match)),
  );
  for (const [index, entry] of rivals.entries()) {
    const { name } = entry.linked.document.metadata;
    const ties = rivals.slice(index + 1).filter((other) => sameRank(entry, other));
    const tests = attempt(() => [entry, ...ties].map((each) => testOf(each, kinds, planning.target)));
    const policy = tests instanceof CannotCarry ? undefined : planning.carried(entry.linked);
    // Where a match cannot be told, nothing that it might take may pass.
    const [test, ...tied] = tests instanceof CannotCarry ? [kindTest(entry.match, kinds)] : (tests as [Term]);
    if (tied.length > 0) branches.push({ test: and(test, or(...tied)), refusal: "Two kready policies match it" });
    const refusal = `kready judges it by the policy "${name}", which could not be exported`;
    const last = branches.at(-1);
    const branch = policy ? { test, policy } : { test, refusal };
    if (last && outcomeOf(last) === outcomeOf(branch)) branches.splice(-1, 1, { ...last, test: or(last.test, test) });
    else branches.push(branch);
    contenders.push(entry);
    if (isLiteral(test, true)) return { branches, contenders };
  }
  return { branches: [...branches, { test: literal(true), refusal: "No kready policy matches it" }], contenders };
}

const outcomeOf = (branch: Branch): unknown => ("policy" in branch ? branch.policy : branch.refusal);

function covers(pattern: string, group: string): boolean {
  return pattern === group || (pattern.startsWith("*") && group.endsWith(pattern.slice(1)));
}

function overlap(a: Kinds, b: Kinds): boolean {
  return (
    (a.kind === b.kind || a.kind === "*" || b.kind === "*") && (covers(a.group, b.group) || covers(b.group, a.group))
  );
}

/** Whether an object that is one of `within` is of a match's group and kind. */
function kindTest({ group, kind }: Kinds, within: Kinds): Term {
  const ofGroup = group.startsWith("*")
    ? method("contains", API_VERSION, literal(`${group.slice(1)}/`))
    : method("startsWith", API_VERSION, literal(`${group}/`));
  return and(
    covers(group, within.group) ? literal(true) : ofGroup,
    kind === "*" || kind === within.kind ? literal(true) : call("_==_", { is: "given", name: "kind" }, literal(kind)),
  );
}

/** Whether a match takes an object that is one of `within`. Throws `CannotCarry`. */
export function testOf({ match, linked }: MatchEntry, within: Kinds, target: ExportTarget): Term {
  const isVersion = (version: string): Term =>
    match.group.startsWith("*")
      ? method("endsWith", API_VERSION, literal(`/${version}`))
      : call("_==_", API_VERSION, literal(match.group ? `${match.group}/${version}` : version));
  const test = and(
    kindTest(match, within),
    match.versions ? or(...match.versions.map(isVersion)) : literal(true),
    match.when === undefined ? literal(true) : resolvePolicy(linked.chain).resolve(String(match.when)),
  );
  target.checkMatch(test);
  return test;
}
