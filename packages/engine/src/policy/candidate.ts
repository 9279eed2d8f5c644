import { cached } from "@kready/basics";
import { compileExpression, type Program } from "../expression/compile.ts";
import type { Policy, PolicyMatch } from "../model/documents.ts";
import type { PolicyField } from "../model/verdict.ts";
import { bindingsOf, type CompiledPolicy, sourceOf } from "./compile-policy.ts";
import type { Judgement } from "./judgement.ts";
import type { Linked } from "./link-layers.ts";
import { type MatchEntry, rankOf } from "./match-index.ts";

/** A policy whose `match` has a kind. It is compiled when it is first used. */
export class Candidate implements MatchEntry {
  readonly linked: Linked<Policy>;
  readonly match: PolicyMatch;
  readonly position: number;
  /** The same for those that tie. */
  readonly rank: string;
  readonly name: string;
  readonly source: string;
  readonly when: Program<Judgement> | undefined;
  private readonly compile: (chain: readonly Policy[]) => CompiledPolicy;
  private readonly given = new Map<PolicyField, boolean>();
  private policy: CompiledPolicy | undefined;

  constructor({ linked, match, position }: MatchEntry, compile: Candidate["compile"]) {
    this.linked = linked;
    this.match = match;
    this.position = position;
    this.rank = rankOf({ linked, match, position });
    this.name = linked.document.metadata.name;
    this.source = linked.document.origin.source;
    this.compile = compile;
    this.when =
      match.when === undefined ? undefined : compileExpression(String(match.when), bindingsOf(this.compiled.readers));
  }

  get compiled(): CompiledPolicy {
    this.policy ??= this.compile(this.linked.chain);
    return this.policy;
  }

  /** Whether it, or a policy that it extends, has a field. */
  gives(field: PolicyField): boolean {
    return cached(this.given, field, () => this.linked.chain.some((policy) => sourceOf(policy, field) !== ""));
  }
}
