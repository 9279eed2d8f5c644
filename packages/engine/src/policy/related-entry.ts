import {
  asList,
  asMap,
  groupOf,
  identityOf,
  matchesFields,
  parseFieldSelector,
  parseSelector,
  selectorText,
  selects,
} from "@kready/basics";
import { type CelError, celError, isCelError, type Result } from "../expression/cel.ts";
import { compileExpression, compileTemplate, type Template } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import { ListValue, toText } from "../expression/values.ts";
import type { PolicyRelated } from "../model/documents.ts";
import type { RelatedQuery } from "../model/verdict.ts";
import { type Judgement, SAW } from "./judgement.ts";
import { withoutSecrets } from "./secrets.ts";

const NOTHING = new ListValue([], true);
const NOT_THERE = SAW.unavailable | SAW.pending;

type Found = readonly unknown[] | CelError;

/** Compiles a `related` entry. While its objects cannot be had it gives an empty list, and says so in its reads. */
export function compileRelated(
  name: string,
  entry: PolicyRelated,
  bindings: Bindings<Judgement>,
): (judgement: Judgement) => Result {
  const template = (text?: string): Template<Judgement> | undefined =>
    text === undefined ? undefined : compileTemplate(text, bindings);
  const fields = [entry.group, entry.kind, entry.name, entry.selector, entry.fieldSelector, entry.namespace].map(
    template,
  );
  const where = entry.where === undefined ? undefined : compileExpression(String(entry.where), bindings);

  /** One query, or one for each of a list of names. */
  function queriesFor(judgement: Judgement): RelatedQuery[] | CelError {
    const values = fields.map((field) => field?.value(judgement));
    const error = values.find(isCelError);
    if (error) return error;
    const [group, kind, names, labels, fieldSelector, namespace] = values;
    const selector = entry.selector === undefined ? undefined : (selectorText(labels) ?? `<${toText(labels)}>`);
    // Only a selector that is written empty selects all. One that comes out empty has not been filled in yet.
    if (entry.selector && selector?.trim() === "") return [];
    const query: RelatedQuery = {
      entry: name,
      group: toText(group),
      kind: toText(kind),
      namespace: toText(namespace) || identityOf(judgement.object).namespace,
      selector,
      required: entry.required === undefined ? undefined : entry.required !== false,
      ...(entry.fieldSelector !== undefined && { fieldSelector: toText(fieldSelector) }),
      ...(judgement.forWarnings && { forWarnings: true }),
    };
    if (entry.name === undefined) return [query];
    const distinct = new Set([names].flat().map(toText));
    return [...distinct].filter(Boolean).map((each) => ({ ...query, name: each }));
  }

  function ask(query: RelatedQuery, judgement: Judgement): Found {
    const labels = parseSelector(query.selector ?? "");
    const terms = parseFieldSelector(query.fieldSelector ?? "");
    if (!labels) return celError(`related.${name}: "${query.selector}" is not a label selector`);
    if (!terms) return celError(`related.${name}: "${query.fieldSelector}" is not a field selector`);
    judgement.want(query);
    const answer = judgement.options.related?.(query);
    if (answer === undefined || answer === "pending") {
      judgement.reads.saw |= answer ? SAW.pending : SAW.unavailable;
      return [];
    }
    const isSelected = (object: unknown): boolean =>
      selects(labels, asMap(asMap(asMap(object).metadata).labels)) && matchesFields(terms, object);
    return answer.filter((object) => fits(object, query) && isSelected(object)).map(withoutSecrets);
  }

  function find(judgement: Judgement): Found {
    const queries = queriesFor(judgement);
    if (judgement.reads.saw & NOT_THERE) return [];
    if (isCelError(queries)) return queries;
    const answers = queries.map((query) => ask(query, judgement));
    const candidates = answers.find(isCelError) ?? answers.flat();
    const owned = isCelError(candidates) ? candidates : keepOwned(candidates, judgement);
    if (judgement.reads.saw & NOT_THERE) return [];
    return isCelError(owned) || !where ? owned : keepWhere(owned, judgement);
  }

  /** The owners are asked for even while the candidates are pending, so that both are fetched at once. */
  function keepOwned(candidates: readonly unknown[], judgement: Judgement): Found {
    if (entry.ownedBy === undefined) return candidates;
    if (entry.ownedBy === "self") return candidates.filter((each) => isOwnedBy(each, judgement.object));
    if (candidates.length === 0 && !(judgement.reads.saw & SAW.pending)) return candidates;
    const owners = bindings.variable(`related.${entry.ownedBy}`)?.(judgement);
    if (!(owners instanceof ListValue)) return isCelError(owners) ? owners : celError(`no entry "${entry.ownedBy}"`);
    return candidates.filter((each) => owners.items.some((owner) => isOwnedBy(each, owner)));
  }

  function keepWhere(candidates: readonly unknown[], judgement: Judgement): Found {
    const outer = judgement.item;
    const results = candidates.map((candidate) => {
      judgement.item = candidate;
      return where?.(judgement);
    });
    judgement.item = outer;
    const wrong = results.find((result) => typeof result !== "boolean");
    if (wrong === undefined) return candidates.filter((_, index) => results[index]);
    return isCelError(wrong) ? wrong : celError(`related.${name}: where must give true or false`);
  }

  return (judgement) => {
    const found = find(judgement);
    const { reads } = judgement;
    // The entries that this one read on its way are not causes: only those that a rule reads are.
    const mayBeCauses = entry.causes !== false && !(reads.saw & NOT_THERE);
    reads.related = mayBeCauses && !isCelError(found) ? [found] : undefined;
    if (reads.saw & SAW.unavailable) {
      judgement.unavailable = [...(judgement.unavailable ?? []), name];
      const inCluster = judgement.options.related !== undefined;
      if (entry.required === "cluster" ? inCluster : entry.required) reads.saw |= SAW.required;
    }
    if (reads.saw & NOT_THERE) return NOTHING;
    return isCelError(found) ? found : new ListValue(found, true);
  };
}

/** A part of the identity that the object lacks is taken on trust: the host chose it. */
function fits(object: unknown, query: RelatedQuery): boolean {
  const { apiVersion, kind, namespace, name } = identityOf(object);
  return (
    (kind === "" || kind === query.kind) &&
    (apiVersion === "" || groupOf(apiVersion) === query.group) &&
    (namespace === undefined || query.namespace === undefined || namespace === query.namespace) &&
    (query.name === undefined || name === query.name)
  );
}

function isOwnedBy(object: unknown, owner: unknown): boolean {
  const { name, uid } = asMap(asMap(owner).metadata);
  const references = asList(asMap(asMap(object).metadata).ownerReferences).map(asMap);
  return references.some((reference) => reference.name === name && reference.uid === uid);
}
