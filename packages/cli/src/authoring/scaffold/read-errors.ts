import { kebab, type Objection } from "./draft.ts";
import type { ErrorField } from "./survey.ts";

/** What a field that has an enum says when there is no error. */
const NO_ERROR = /^(none|no[ _-]?errors?|ok|success)$/i;

/** The most values that `firstOf` takes. */
const MOST_TEXTS = 6;

const EXAMPLE = "It went wrong";

/** A test of whether there is an error, an expression that shows it, and a value that is one. */
interface Reading {
  readonly when: string;
  readonly shown?: string;
  readonly value: unknown;
}

/** The rule for a field that holds an error. It outweighs the signs of Ready, as all that speaks against them does. */
export function errorObjections(error: ErrorField): Objection[] {
  const { field } = error;
  const { when, shown, value } = readingOf(error);
  if (value === undefined) return [];
  const message = shown ? `\${${shown}}` : `status.${field} is true`;
  return [
    {
      rule: { name: `has-${kebab(field)}`, when, status: "Degraded", message },
      example: { name: `status.${field} is set`, status: { [field]: value } },
      note: `status.${field} is taken for an error that still stands. If the controller leaves it there after it has recovered, move this rule below "ready".`,
    },
  ];
}

function readingOf({ field, type, texts, words }: ErrorField): Reading {
  const [optional, shown] = [`status.?${field}`, `status.${field}`];
  if (type === "bool") return { when: `${optional}.orValue(false)`, value: true };
  if (type === "list") return { when: `size(${optional}.orValue([])) > 0`, shown, value: [EXAMPLE] };
  if (type === "string" && words?.closed) {
    const bad = words.known.filter((word) => !NO_ERROR.test(word));
    return { when: `${optional}.orValue('') in [${bad.map((word) => `'${word}'`).join(", ")}]`, shown, value: bad[0] };
  }
  if (type === "string") return { when: `${optional}.orValue('') != ''`, shown, value: EXAMPLE };
  const [first] = texts;
  if (first === undefined) return { when: `size(${optional}.orValue({})) > 0`, shown, value: { code: 1 } };
  const parts = texts.slice(0, MOST_TEXTS).map((name) => `${optional}.${name}`);
  const text = parts.length > 1 ? `firstOf(${parts.join(", ")})` : `${parts[0]}.orValue('')`;
  return { when: `${text} != ''`, shown: text, value: { [first]: EXAMPLE } };
}
