import { identityOf, selectorText } from "@kready/basics";
import { type CelError, isCelError } from "../expression/cel.ts";
import { compileTemplate } from "../expression/compile.ts";
import type { Bindings } from "../expression/scope.ts";
import { toText } from "../expression/values.ts";
import type { PolicyRelated } from "../model/documents.ts";
import type { RelatedQuery } from "../model/verdict.ts";
import type { Judgement } from "./judgement.ts";

/** The fields of a related entry that take `${CEL}`. */
const TEMPLATES = ["group", "kind", "types", "name", "selector", "fieldSelector", "namespace"] as const;

/** Compiles what a related entry asks for: one query, or one for each of a list of names or of types. */
export function compileQueries(
  name: string,
  entry: PolicyRelated,
  bindings: Bindings<Judgement>,
): (judgement: Judgement) => RelatedQuery[] | CelError {
  const fields = TEMPLATES.map((field) => entry[field]).map((text) =>
    text === undefined ? undefined : compileTemplate(text, bindings),
  );
  const constantFields = constantTermsOf(entry.fieldSelector ?? "");
  return (judgement) => {
    const values = fields.map((field) => field?.value(judgement));
    const error = values.find(isCelError);
    if (error) return error;
    const [group, kind, types, names, labels, fieldSelector, namespace] = values;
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
      ...(constantFields && { constantFields }),
      ...(judgement.forWarnings && { forWarnings: true }),
    };
    const ofTypes = entry.types === undefined ? [query] : wordsIn(types).map((type) => ({ ...query, type }));
    if (entry.name === undefined) return ofTypes;
    return ofTypes.flatMap((each) => wordsIn(names).map((word) => ({ ...each, name: word })));
  };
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
