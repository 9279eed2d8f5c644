import type { Diagnostic, Identity, Status } from "@kready/basics";

/** What the host knows about a kind. Leave out what is not known. */
export interface KindInfo {
  readonly statusSubresource?: boolean;
  readonly statusInSchema?: boolean;
  /** Its plural, by which a policy can find its definition. */
  readonly plural?: string;
}

/** The objects that one `related` entry of a policy asks for. */
export interface RelatedQuery {
  /** The entry's name in the policy. */
  readonly entry: string;
  readonly group: string;
  readonly kind: string;
  /** From an entry's `types`: a type as kubectl spells it, in place of `group` and `kind`. Its metadata will do. */
  readonly type?: string;
  /** Absent for all namespaces. It has no meaning for a cluster-scoped kind. */
  readonly namespace?: string;
  readonly name?: string;
  /** A label selector in kubectl's syntax. */
  readonly selector?: string;
  /** In place of `selector`, one for the labels at a dotted path. The engine filters by it, and a host need not. */
  readonly labelsAt?: { readonly path: string; readonly selector: string };
  /** The policy cannot do without them, so a kind that the cluster lacks must not be answered as empty. */
  readonly required?: boolean;
  /** The policy does without them, so it is no news that they are forbidden or that their kind is missing. */
  readonly optional?: boolean;
  /** A field selector in kubectl's syntax, by which the engine filters too. */
  readonly fieldSelector?: string;
  /** Those terms of `fieldSelector` that are the same for every object. */
  readonly constantFields?: string;
  /** Only a warning asks, so the status does not depend on the answer. */
  readonly forWarnings?: boolean;
}

/**
 * Answers a query: with objects of that kind (the engine filters them by namespace, name and selector),
 * `"pending"` while they are being fetched, or `undefined` when they cannot be had.
 */
export type RelatedLookup = (query: RelatedQuery) => readonly unknown[] | "pending" | undefined;

/** What the user has asked for, where that bears on what ready means. */
export interface Asked {
  /** A deploy is being verified, so every new container must prove itself. */
  readonly verify?: boolean;
  /** A number, or a percentage such as `80%`, of a workload's Pods that will do. */
  readonly minReady?: string;
}

/** What the host passes in beside the object. */
export interface EvaluateOptions {
  /** The time. Without it, a rule that reads the time gives `Unknown`. */
  readonly now?: Date;
  /** `statusSubresource`, `statusInSchema` and `plural`, where you know them. */
  readonly kindInfo?: KindInfo;
  /** `verify` and `minReady`, for the policies that read them. */
  readonly asked?: Asked;
  /**
   * Answers a query with objects, `"pending"`, or `undefined` if they cannot be had. The verdict's `wanted` lists the
   * queries.
   */
  readonly related?: RelatedLookup;
  /** Record in `Verdict.trace` the policies that matched, and each rule tried with what it read. */
  readonly trace?: boolean;
  /**
   * Work out `Verdict.provisional`: what has yet to prove itself. It may need related objects that the status does not.
   */
  readonly provisional?: boolean;
}

/** What the host passes in beside several objects. */
export type EvaluateAllOptions = Pick<EvaluateOptions, "now" | "asked" | "trace">;

/** What a policy's `manifest` can say of a difference between a manifest and the cluster. */
export type ManifestTrait = "rewritten" | "rewritable" | "volatile" | "decisive" | "verbatim";

/** A field of a policy that holds one expression beside its rules. */
export type PolicyField =
  | "replacedWhen"
  | "supersedes"
  | "whenAbsent"
  | "revision"
  | "progress"
  | "prerequisite"
  | "provisional.report"
  | `explain.${"events" | "logs" | "causes"}`
  | `manifest.${ManifestTrait}`;

/** What the host passes in to read such a field. */
export interface ReadOptions extends EvaluateOptions {
  /** What the field is asked about, where it has an `item`. */
  readonly item?: unknown;
}

/** What such a field comes to for one object. */
export interface Reading {
  /** As JSON. It is absent where the expression read an absent field, or related objects that cannot be had. */
  readonly value?: unknown;
  /** Related objects are still being fetched. */
  readonly pending?: boolean;
  /** Why the expression could not run. */
  readonly error?: string;
}

/** The judgement of one object. */
export interface Verdict extends Identity {
  readonly status: Status;
  readonly reason: string;
  readonly message: string;
  /** The policy that was chosen. */
  readonly policy?: string;
  /** The rule that decided, or that could not run. */
  readonly rule?: string;
  /** `builtin`, or the file of the policy. */
  readonly source?: string;
  /** This object's verdict will not change again. */
  readonly final?: boolean;
  /** An `observedGeneration` ties the verdict to the current spec. */
  readonly current?: boolean;
  /** A rule read the time, so the same object may be judged differently later. */
  readonly readsTime?: boolean;
  /** Related objects are still being fetched; judge again once they are there. */
  readonly pending?: boolean;
  /** The related objects that the rules asked for. */
  readonly wanted?: readonly RelatedQuery[];
  /** The related entries that could not be had. */
  readonly unavailable?: readonly string[];
  /** The related objects that were read and are not ready, worst first. */
  readonly causes?: readonly Verdict[];
  readonly trace?: Trace;
  /** When the object says that its trouble began, in RFC 3339. */
  readonly since?: string;
  /** For how many milliseconds the rule may be true before the object counts as stuck. */
  readonly stuckAfter?: number;
  /** In a wait, when the object or one of its causes gets stuck, on the clock of the steps. */
  readonly stuckAt?: number;
  /** What is probably wrong, whatever the status. */
  readonly warnings?: readonly Warning[];
  /** Some warnings wait for related objects. */
  readonly warningsPending?: boolean;
  /** The related entries that only warnings read, and that the host could not get. */
  readonly warningsUnavailable?: readonly string[];
  /** What is Ready but has yet to prove itself, in the object or in its parts. */
  readonly provisional?: readonly Provisional[];
}

/** Something that is probably wrong with an object. */
export interface Warning {
  /** Its name in the policy. */
  readonly name: string;
  readonly reason: string;
  readonly message: string;
  /** Where it was passed on, the verdict on the part that has it. */
  readonly from?: Verdict;
}

/** A Ready that has yet to prove itself. */
export interface Provisional {
  /** The same for as long as this Ready lasts. */
  readonly key: string;
  /** When the object says that it began, in RFC 3339. */
  readonly since?: string;
  /** `since` is the API server's own record, so it holds for a host that has only just seen the change too. */
  readonly isServerTime?: boolean;
  /** The milliseconds that it must last, however short the settling time. */
  readonly atLeast?: number;
  /** In a wait, when it will have proved itself, on the clock of the steps. */
  readonly until?: number;
}

/** How a verdict came about. */
export interface Trace {
  /** Every policy that matches the kind, best first. */
  readonly candidates: readonly TracedCandidate[];
  /** The rules that were tried, in order. */
  readonly rules: readonly TracedRule[];
  /** The warnings that were tried. */
  readonly warnings?: readonly TracedRule[];
  /** What the staleness and deletion guards did. */
  readonly guards: readonly string[];
}

/** A policy that matches the object's kind. */
export interface TracedCandidate {
  readonly policy: string;
  readonly source: string;
  /** The match entry, as `group/kind`. */
  readonly match: string;
  readonly outcome: "chosen" | "outranked" | "when-false";
}

/** One rule that was tried. */
export interface TracedRule {
  /** The policy that defines it, which under `extends` may not be the chosen one. */
  readonly policy: string;
  readonly rule: string;
  readonly when?: string;
  readonly outcome: "true" | "false" | "skipped" | "pending" | "field-absent" | "error";
  /** The fields, variables and conditions that it read. An absent one has no `value`. */
  readonly reads: readonly { readonly path: string; readonly value?: unknown }[];
}

/** Judges objects by a fixed set of policies. */
export interface Engine {
  /** Judges one object. It is synchronous, and never throws on a JSON value. */
  evaluate(object: unknown, options?: EvaluateOptions): Verdict;
  /**
   * Judges each object with the others as its related objects, and gives the verdicts in the same order. A kind of
   * which none was given counts as unreadable. Of any other kind, what was not given does not exist.
   */
  evaluateAll(objects: readonly unknown[], options?: EvaluateAllOptions): Verdict[];
  /** Reads a field of the best matching policy that has it, which may not be the one that judges. */
  read(object: unknown, field: PolicyField, options?: ReadOptions): Reading | undefined;
  /** Whether any policy for a kind has a field. */
  gives(kind: Pick<Identity, "apiVersion" | "kind">, field: PolicyField): boolean;
  /**
   * The mistakes that only show between policies, such as a cycle of `extends` or a tie. An object that such a
   * policy would judge is `Unknown`.
   */
  readonly diagnostics: readonly Diagnostic[];
}

/** The part of an engine that judges one object at a time, and keeps none. */
export type Judge = Omit<Engine, "evaluateAll">;
