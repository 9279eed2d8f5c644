import {
  asMap,
  asText,
  cached,
  type Diagnostic,
  describePlace,
  formatDiagnostic,
  groupOf,
  type JsonMap,
  LIMITS,
  mistake,
  placeOf,
  versionOf,
} from "@kready/basics";
import type { Policy } from "../model/documents.ts";
import type { OwnReason } from "../model/reasons.ts";
import type { Judge, PolicyField, Reading, Verdict } from "../model/verdict.ts";
import { addWarnings } from "./add-warnings.ts";
import { applyPolicy, guardDeletion } from "./apply-policy.ts";
import { Candidate } from "./candidate.ts";
import { type CompiledPolicy, compilePolicy, NO_BASE } from "./compile-policy.ts";
import { findProvisional } from "./find-provisional.ts";
import { Judgement, type JudgeOptions } from "./judgement.ts";
import { linkLayers } from "./link-layers.ts";
import { createMatchIndex, tiesAmong } from "./match-index.ts";
import { readField } from "./read-field.ts";
import { failure, type Ruling } from "./run-rules.ts";
import { toVerdict } from "./to-verdict.ts";
import { Tracer } from "./tracer.ts";

const unknown = (reason: OwnReason<"Unknown">, message: string): Ruling => ({ status: "Unknown", reason, message });

const notAnObject = (field: string): Ruling =>
  unknown("NotAnObject", `It has no ${field}. The items of a list may lack apiVersion and kind: add both to each`);

/** What an engine is made from. */
export interface EngineOptions {
  /** Layers of policies, earliest first. */
  readonly layers: readonly (readonly Policy[])[];
  /** How many of the first are known to be sound, as the built-ins are. `diagnostics` spends no time on those. */
  readonly soundLayers?: number;
}

/** Makes a judge. A kind's policy is compiled when it is first needed. */
export function createJudge({ layers, soundLayers = 0 }: EngineOptions): Judge {
  const linked = linkLayers(layers, { what: "policy", defines: namesOf, problemsIn: hiddenRules });
  const index = createMatchIndex(linked);
  const compiled = new Map<CompiledPolicy, Map<Policy, CompiledPolicy>>();
  const byKind = new Map<string, Map<string, readonly Candidate[]>>();
  let diagnostics: Judge["diagnostics"] | undefined;

  /** The first policy of an `extends` chain. Each base is compiled once for all that extend it. */
  function compile([policy, ...bases]: readonly Policy[]): CompiledPolicy {
    if (!policy) return NO_BASE;
    const base = compile(bases);
    const heirs = cached(compiled, base, () => new Map<Policy, CompiledPolicy>());
    return cached(heirs, policy, () => compilePolicy(policy, base));
  }

  function candidatesOf(object: JsonMap): readonly Candidate[] {
    const apiVersion = asText(object.apiVersion);
    const kind = asText(object.kind);
    const known = byKind.get(kind)?.get(apiVersion);
    if (known) return known;
    const find = (): Candidate[] =>
      index.find(groupOf(apiVersion), versionOf(apiVersion), kind).map((entry) => new Candidate(entry, compile));
    return cached(
      cached(byKind, kind, () => new Map()),
      apiVersion,
      find,
    );
  }

  /** `passesOn` says whether the object takes on the warnings of those that it reads. */
  function begin(value: unknown, options: JudgeOptions, depth: number, passesOn = (): boolean => false): Judgement {
    const own = depth < LIMITS.relatedDepth ? options : { ...options, related: undefined };
    const judgement: Judgement = new Judgement(asMap(value), own, (object) => {
      const statusOnly = options.statusOnly || !passesOn();
      const kept = options.verdictOf?.(object, statusOnly);
      if (kept) return kept;
      const { now, asked, related, provisional, verdictOf, charge } = options;
      const { forWarnings } = judgement;
      const verdict = judge(
        object,
        { now, asked, related, provisional, verdictOf, charge, statusOnly, forWarnings },
        depth + 1,
      );
      judgement.want(...(verdict.wanted ?? []));
      return verdict;
    });
    return judgement;
  }

  function judge(value: unknown, options: JudgeOptions, depth: number): Verdict {
    let policy: CompiledPolicy | undefined;
    const judgement = begin(value, options, depth, () => !!policy?.parts.length);
    const tracer = options.trace ? new Tracer() : undefined;
    try {
      if (depth > LIMITS.relatedDepth) throw new Error(`statusOf nests deeper than ${LIMITS.relatedDepth} levels`);
      const { chosen, ruling } = choose(candidatesOf(judgement.object), judgement, tracer);
      policy = ruling ? undefined : (chosen as Candidate).compiled;
      const found = guardDeletion(
        ruling ?? applyPolicy(policy as CompiledPolicy, judgement, tracer),
        judgement,
        tracer,
      );
      const inFull = options.statusOnly ? undefined : policy;
      const provisional = inFull && options.provisional ? findProvisional(inFull, found, judgement) : [];
      const verdict = toVerdict(found, judgement, chosen);
      if (provisional.length > 0) verdict.provisional = provisional;
      if (inFull) addWarnings(verdict, inFull, judgement, tracer);
      if (tracer) verdict.trace = tracer.trace();
      return verdict;
    } catch (error) {
      return toVerdict(unknown("RuleError", `The object could not be judged: ${(error as Error).message}`), judgement);
    } finally {
      options.charge?.(judgement.spent);
    }
  }

  function read(value: unknown, field: PolicyField, options: JudgeOptions = {}): Reading | undefined {
    const holders = candidatesOf(asMap(value)).filter((candidate) => candidate.gives(field));
    if (holders.length === 0) return undefined;
    const judgement = begin(value, options, 0);
    const holder = holders.find(({ when }) => !when || when(judgement) === true);
    const reading = holder && readField(holder.compiled, field, judgement);
    options.charge?.(judgement.spent);
    return reading;
  }

  return {
    read,
    gives: ({ apiVersion, kind }, field) => candidatesOf({ apiVersion, kind }).some((each) => each.gives(field)),
    evaluate: (object, options = {}) => judge(object, options, 0),
    get diagnostics() {
      if (diagnostics) return diagnostics;
      const unchecked = linked.filter(({ layer }) => layer >= soundLayers);
      diagnostics = [...unchecked.flatMap(({ problems }) => problems), ...tiesAmong(unchecked)];
      return diagnostics;
    },
  };
}

/** The best candidate whose `when` holds, or the ruling that stands in for its rules. */
function choose(
  candidates: readonly Candidate[],
  judgement: Judgement,
  tracer?: Tracer,
): { chosen?: Candidate; ruling?: Ruling } {
  const { apiVersion, kind } = judgement.object;
  if (!asText(kind) || !asText(apiVersion)) return { ruling: notAnObject(asText(kind) ? "apiVersion" : "kind") };
  let chosen: Candidate | undefined;
  let ruling: Ruling | undefined;
  for (const candidate of candidates) {
    const { name, match, position } = candidate;
    const contends = !chosen || (chosen.rank === candidate.rank && chosen.linked !== candidate.linked);
    if (!contends && !tracer) break;
    const holds = contends && (candidate.when ? candidate.when(judgement) : true);
    tracer?.candidates.push({
      policy: name,
      source: candidate.source,
      match: `${match.group}/${match.kind}`,
      outcome: !contends ? "outranked" : holds === false ? "when-false" : "chosen",
    });
    if (holds === false) continue;
    if (holds !== true) {
      const subject = `The match of "${name}" (${describePlace(candidate.linked.document.origin, `match.${position}`)})`;
      ruling ??= failure(holds, subject, judgement.object);
    } else if (chosen) {
      const message = `Policies "${chosen.name}" and "${name}" both match`;
      ruling ??= unknown("AmbiguousPolicy", message);
    }
    chosen ??= candidate;
  }
  if (!chosen) return { ruling: unknown("NoPolicy", "No policy matches this kind; `kready new` starts one") };
  const problem = chosen.linked.problems[0];
  return { chosen, ruling: problem ? unknown("InvalidPolicy", formatDiagnostic(problem)) : ruling };
}

function hiddenRules([policy, ...bases]: readonly Policy[]): Diagnostic[] {
  const base = policy?.origin.places?.["catch-all"] && bases.find(({ spec }) => spec.rules);
  if (!base) return [];
  const message = `this rule is always true, so the rules of "${base.metadata.name}" can never run`;
  return [mistake("catch-all", message, placeOf(policy.origin, "catch-all"))];
}

function namesOf({ spec }: Policy): string[] {
  const members = (["variables", "related"] as const).flatMap((namespace) =>
    Object.keys(spec[namespace] ?? {}).map((name) => `${namespace}.${name}`),
  );
  return spec.word === undefined ? members : [...members, "word"];
}
