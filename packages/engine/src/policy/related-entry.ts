import {
  asList,
  asMap,
  fieldAt,
  groupOf,
  identityOf,
  matchesFields,
  parseFieldSelector,
  parseSelector,
  selects,
} from "@kready/basics";
import { type CelError, celError, isCelError, type Result } from "../expression/cel.ts";
import { compileExpression } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import { ListValue } from "../expression/values.ts";
import type { PolicyRelated } from "../model/documents.ts";
import type { RelatedQuery } from "../model/verdict.ts";
import { type Judgement, SAW } from "./judgement.ts";
import { createOwnerIndex } from "./owner-index.ts";
import { compileQueries } from "./related-queries.ts";
import { withoutSecrets } from "./secrets.ts";
import { PartialList, RelatedList, Selection } from "./selection.ts";

const NOTHING = new ListValue([], true);
const NOT_THERE = SAW.unavailable | SAW.pending;

/** With fewer candidates than this, a selection costs less to make again than to keep. */
const WORTH_KEEPING = 8;

/** The answer to one query, and the test of whether an object of it was asked for. */
interface Answer {
  readonly objects: readonly unknown[];
  /** Some objects of an optional entry cannot be had. */
  readonly isPartial: boolean;
  isAsked(object: unknown): boolean;
}

/** Compiles a `related` entry. While its objects cannot be had it gives an empty list, and says so in its reads. */
export function compileRelated(
  name: string,
  entry: PolicyRelated,
  bindings: Bindings<Judgement>,
): (judgement: Judgement) => Result {
  const queriesFor = compileQueries(name, entry, bindings);
  const where = entry.where === undefined ? undefined : compileExpression(String(entry.where), notingInputs(bindings));
  // With no selector to narrow them, each owner would go through all the objects of its namespace.
  const ownerIndex = entry.ownedBy === "self" && entry.selector === "" ? createOwnerIndex() : undefined;

  function find(judgement: Judgement): Result {
    if (entry.optional && !judgement.options.related) return new PartialList(new Selection());
    const queries = queriesFor(judgement);
    if (judgement.reads.saw & NOT_THERE) return NOTHING;
    if (isCelError(queries)) return queries;
    const answers = queries.map((query) => ask(query, judgement));
    const error = answers.find(isCelError);
    if (error) return error;
    const answer = joined(answers as Answer[]);
    // The owners are asked for even while the candidates are pending, so that both are fetched at once.
    const needsOwners = judgement.reads.saw & SAW.pending || answer.objects.some(answer.isAsked);
    const owners = needsOwners ? ownersIn(judgement) : [];
    if (judgement.reads.saw & NOT_THERE) return NOTHING;
    return isCelError(owners) ? owners : select(answer, { queries, owners }, judgement);
  }

  /** What must own a candidate, where anything must. */
  function ownersIn(judgement: Judgement): Owner[] | CelError | undefined {
    if (entry.ownedBy === undefined) return undefined;
    if (entry.ownedBy === "self") return [ownerOf(judgement.object)];
    const owners = bindings.variable(`related.${entry.ownedBy}`)?.(judgement);
    if (owners instanceof ListValue) return owners.items.map(ownerOf);
    return isCelError(owners) ? owners : celError(`no entry "${entry.ownedBy}"`);
  }

  function select(answer: Answer, terms: { queries: RelatedQuery[]; owners?: Owner[] }, judgement: Judgement): Result {
    const { selections } = judgement.options;
    const selection = selections?.get(find) ?? new Selection<Judgement>();
    const candidates = (selections && ownerIndex?.(answer.objects, ownerOf(judgement.object).name)) ?? answer.objects;
    const isKept = selections && candidates.length >= WORTH_KEEPING;
    const test = (candidate: unknown): boolean | CelError => {
      if (!answer.isAsked(candidate) || terms.owners?.some((owner) => owns(owner, candidate)) === false) return false;
      judgement.item = candidate;
      const result = where?.(judgement) ?? true;
      return typeof result === "boolean" || isCelError(result) ? result : notATest(name);
    };
    const { item, inputs } = judgement;
    const { result: error, saw } = judgement.track(() => {
      selection.revalidate(isKept ? JSON.stringify(terms) : "", judgement);
      judgement.inputs = selection.inputs;
      return selection.select(candidates, test);
    });
    [judgement.item, judgement.inputs] = [item, inputs];
    // What else a test saw, such as the time, it must see again in the next judgement.
    if (saw !== 0) selection.forgetTests();
    if (isKept) selections.set(find, selection);
    else selections?.delete(find);
    return error ?? (answer.isPartial ? new PartialList(selection) : new RelatedList(selection));
  }

  return (judgement) => {
    const found = find(judgement);
    const { reads } = judgement;
    // What this entry read on its way is neither a cause nor the condition that decides: only what a rule reads is.
    const mayBeCauses = entry.causes !== false && !(reads.saw & NOT_THERE);
    reads.related = mayBeCauses && found instanceof RelatedList ? [found] : undefined;
    reads.condition = undefined;
    if (reads.saw & SAW.unavailable) {
      judgement.unavailable = [...(judgement.unavailable ?? []), name];
      const inCluster = judgement.options.related !== undefined;
      if (entry.required === "cluster" ? inCluster : entry.required) reads.saw |= SAW.required;
    }
    return reads.saw & NOT_THERE ? NOTHING : found;
  };
}

function ask(query: RelatedQuery, judgement: Judgement): Answer | CelError {
  const { path, selector = "" } = query.labelsAt ?? { path: undefined, selector: query.selector };
  const labels = parseSelector(selector);
  const terms = parseFieldSelector(query.fieldSelector ?? "");
  if (!labels) return celError(`related.${query.entry}: "${selector}" is not a label selector`);
  if (!terms) return celError(`related.${query.entry}: "${query.fieldSelector}" is not a field selector`);
  judgement.want(query);
  const answer = judgement.options.related?.(query);
  const isPartial = query.optional === true && !answer;
  if (!Array.isArray(answer) && !isPartial) judgement.reads.saw |= answer ? SAW.pending : SAW.unavailable;
  const objects: readonly unknown[] = Array.isArray(answer) ? answer : [];
  const mayHoldSecrets = query.kind === "Secret" || query.type !== undefined;
  return {
    objects: mayHoldSecrets ? objects.map(withoutSecrets) : objects,
    isPartial,
    isAsked: (object) =>
      fits(object, query) &&
      selects(labels, asMap(path ? fieldAt(object, path) : asMap(asMap(object).metadata).labels)) &&
      matchesFields(terms, object),
  };
}

function joined(answers: readonly Answer[]): Answer {
  if (answers.length === 1) return answers[0] as Answer;
  return {
    objects: [...new Set(answers.flatMap(({ objects, isAsked }) => objects.filter(isAsked)))],
    isPartial: answers.some(({ isPartial }) => isPartial),
    isAsked: () => true,
  };
}

/** A part of the identity that the object lacks is taken on trust: the host chose it. */
function fits(object: unknown, query: RelatedQuery): boolean {
  const { apiVersion, kind, namespace, name } = identityOf(object);
  const isOfKind = (kind === "" || kind === query.kind) && (apiVersion === "" || groupOf(apiVersion) === query.group);
  return (
    (isOfKind || query.type !== undefined) &&
    (namespace === undefined || query.namespace === undefined || namespace === query.namespace) &&
    (query.name === undefined || name === query.name)
  );
}

interface Owner {
  readonly name: unknown;
  readonly uid: unknown;
}

function ownerOf(object: unknown): Owner {
  const { name, uid } = asMap(asMap(object).metadata);
  return { name, uid };
}

function owns({ name, uid }: Owner, object: unknown): boolean {
  const references = asList(asMap(asMap(object).metadata).ownerReferences).map(asMap);
  return references.some((reference) => reference.name === name && reference.uid === uid);
}

function notATest(name: string): CelError {
  return celError(`related.${name}: where must give true or false`);
}

/** Bindings that note in the judgement what a `where` reads beside `item`. */
function notingInputs(bindings: Bindings<Judgement>): Bindings<Judgement> {
  function variable(name: string): ReturnType<Bindings<Judgement>["variable"]> {
    const read = bindings.variable(name);
    if (!read || name === "item") return read;
    return (judgement) => {
      const value = read(judgement);
      judgement.inputs?.set(read, value);
      return value;
    };
  }
  const readSelf = variable("self");
  return {
    variable,
    function(name) {
      const call = bindings.function(name);
      if (!call) return undefined;
      return (args, judgement) => {
        // Given no object, as in `isTrue('Ready')`, a function reads the one that is being judged.
        if (args.length <= 1 && typeof (args[0] ?? "") === "string") readSelf?.(judgement);
        return call(args, judgement);
      };
    },
  };
}
