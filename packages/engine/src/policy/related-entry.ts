import { asMap, groupOf, identityOf, parseSelector, type Requirement, selectorText, selects } from "@kready/basics";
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

/** Compiles a `related` entry. While its objects cannot be had it gives an empty list, and says so in its reads. */
export function compileRelated(
  name: string,
  entry: PolicyRelated,
  bindings: Bindings<Judgement>,
): (judgement: Judgement) => Result {
  const template = (text?: string): Template<Judgement> | undefined =>
    text === undefined ? undefined : compileTemplate(text, bindings);
  const fields = [entry.group, entry.kind, entry.name, entry.selector, entry.namespace].map(template);
  const where = entry.where === undefined ? undefined : compileExpression(String(entry.where), bindings);

  function queryFor(judgement: Judgement): RelatedQuery | CelError {
    const values = fields.map((field) => field?.value(judgement));
    const [group, kind, objectName, selector, namespace] = values;
    return (
      values.find(isCelError) ?? {
        entry: name,
        group: toText(group),
        kind: toText(kind),
        namespace: toText(namespace) || identityOf(judgement.object).namespace,
        name: entry.name === undefined ? undefined : toText(objectName),
        selector: entry.selector === undefined ? undefined : (selectorText(selector) ?? `<${toText(selector)}>`),
        required: entry.required,
      }
    );
  }

  function find(judgement: Judgement): readonly unknown[] | CelError {
    const query = queryFor(judgement);
    if (judgement.reads.saw & NOT_THERE) return [];
    if (isCelError(query)) return query;
    // Only a selector that is written empty selects all. One that comes out empty has not been filled in yet.
    if (query.name === "" || (entry.selector && query.selector?.trim() === "")) return [];
    const requirements = parseSelector(query.selector ?? "");
    if (!requirements) return celError(`related.${name}: "${query.selector}" is not a label selector`);
    judgement.want(query);
    const answer = judgement.options.related?.(query);
    if (answer === undefined || answer === "pending") {
      judgement.reads.saw |= answer ? SAW.pending : SAW.unavailable;
      return [];
    }
    const found = answer.filter((object) => fits(object, query, requirements)).map(withoutSecrets);
    return where ? keep(found, judgement) : found;
  }

  function keep(candidates: readonly unknown[], judgement: Judgement): readonly unknown[] | CelError {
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
    reads.related = isCelError(found) || reads.saw & NOT_THERE ? undefined : [found];
    if (reads.saw & SAW.unavailable) {
      judgement.unavailable = [...(judgement.unavailable ?? []), name];
      if (entry.required) reads.saw |= SAW.required;
    }
    if (reads.saw & NOT_THERE) return NOTHING;
    return isCelError(found) ? found : new ListValue(found, true);
  };
}

/** A part of the identity that the object lacks is taken on trust: the host chose it. */
function fits(object: unknown, query: RelatedQuery, requirements: readonly Requirement[]): boolean {
  const { apiVersion, kind, namespace, name } = identityOf(object);
  return (
    (kind === "" || kind === query.kind) &&
    (apiVersion === "" || groupOf(apiVersion) === query.group) &&
    (namespace === undefined || query.namespace === undefined || namespace === query.namespace) &&
    (query.name === undefined || name === query.name) &&
    selects(requirements, asMap(asMap(asMap(object).metadata).labels))
  );
}
