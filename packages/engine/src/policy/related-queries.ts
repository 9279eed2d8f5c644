import { identityOf, isMap, type JsonMap, selectorText } from "@kready/basics";
import { type CelError, celError, isCelError } from "../expression/cel.ts";
import { compileTemplate } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import { toText } from "../expression/values.ts";
import type { PolicyRelated } from "../model/documents.ts";
import type { RelatedQuery } from "../model/verdict.ts";
import { type Judgement, SAW } from "./judgement.ts";

/** The fields of a related entry that take `${CEL}`. */
const TEMPLATES = ["group", "kind", "types", "name", "selector", "fieldSelector", "namespace", "each"] as const;

/** Those that a map in `each` can replace. */
const REPLACEABLE = ["group", "kind", "name", "selector", "namespace"] as const;

/** The values of the fields that an entry gives. */
type Fields = Partial<Record<(typeof TEMPLATES)[number], unknown>>;

/** Compiles what a related entry asks for: one query, or one for each of a list of names, of types or of maps. */
export function compileQueries(
  name: string,
  entry: PolicyRelated,
  bindings: Bindings<Judgement>,
): (judgement: Judgement) => RelatedQuery[] | CelError {
  const templates = TEMPLATES.flatMap((field) => {
    const text = entry[field];
    return text === undefined ? [] : [{ field, template: compileTemplate(text, bindings) }];
  });
  const constantFields = constantTermsOf(entry.fieldSelector ?? "");

  function queriesOf(fields: Fields, judgement: Judgement): RelatedQuery[] {
    const selector =
      "selector" in fields ? (selectorText(fields.selector) ?? `<${toText(fields.selector)}>`) : undefined;
    // Only a selector that is written empty selects all. One that comes out empty has not been filled in yet.
    if (entry.selector !== "" && selector?.trim() === "") return [];
    if (!("name" in fields || "selector" in fields || "fieldSelector" in fields)) return [];
    const query: RelatedQuery = {
      entry: name,
      group: toText(fields.group),
      kind: toText(fields.kind),
      namespace: toText(fields.namespace) || identityOf(judgement.object).namespace,
      ...(entry.labelsAt ? { labelsAt: { path: entry.labelsAt, selector: selector ?? "" } } : { selector }),
      required: entry.required === undefined ? undefined : entry.required !== false,
      ...("fieldSelector" in fields && { fieldSelector: toText(fields.fieldSelector) }),
      ...(entry.optional === true && { optional: true }),
      ...(constantFields && { constantFields }),
      ...(judgement.forWarnings && { forWarnings: true }),
    };
    const ofTypes = "types" in fields ? wordsIn(fields.types).map((type) => ({ ...query, type })) : [query];
    if (!("name" in fields)) return ofTypes;
    return ofTypes.flatMap((each) => wordsIn(fields.name).map((word) => ({ ...each, name: word })));
  }

  return (judgement) => {
    const fields: Fields = {};
    for (const { field, template } of templates) fields[field] = template.value(judgement);
    // What they read is still on its way, so what to ask for is not known yet.
    if (judgement.reads.saw & SAW.pending) return [];
    const error = Object.values(fields).find(isCelError);
    if (error) return error;
    if (entry.each === undefined) return queriesOf(fields, judgement);
    const maps = fields.each ?? [];
    if (!Array.isArray(maps) || !maps.every(isMap)) return celError(`related.${name}: each must give a list of maps`);
    return maps.flatMap((map) => queriesOf(replaced(fields, map), judgement));
  };
}

function replaced(fields: Fields, map: JsonMap): Fields {
  const own = { ...fields };
  for (const field of REPLACEABLE) if (map[field] != null) own[field] = map[field];
  return own;
}

/** The terms of a field selector before or after its last `${CEL}` that have none of their own. */
function constantTermsOf(template: string): string {
  if (!template.includes("${")) return "";
  const before = template.slice(0, template.indexOf("${")).split(",").slice(0, -1);
  const after = template.slice(template.lastIndexOf("}")).split(",").slice(1);
  return [...before, ...after].join(",");
}

function wordsIn(value: unknown): string[] {
  return [...new Set([value].flat().map(toText))].filter(Boolean);
}
