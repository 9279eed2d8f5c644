import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import policySchema from "kready/schemas/health-policy.schema.json";

/** As much of JSON Schema as the policy's uses. */
interface Schema {
  readonly description?: string;
  readonly const?: string;
  readonly enum?: readonly unknown[];
  readonly type?: string | readonly string[];
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
}

/** A line up to the cursor: its indentation with any dashes, a key if that is complete, and the word being typed. */
const TYPING = /^([ -]*)(?:([\w.-]+): +)?([\w/]*)$/;
const KEY = /^([ -]*)([\w.-]+):/;

/** Offers the keys that a policy may have at the cursor, or the values that the key there may have. */
export function completePolicy({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const [all, indentation = "", key, word = ""] = TYPING.exec(line.text.slice(0, pos - line.from)) ?? [];
  if (all === undefined || (word === "" && !key && !explicit)) return null;
  const above = state.doc.sliceString(0, line.from).split("\n");
  const schema = [...parentKeys(above, indentation.length), ...(key ? [key] : [])].reduce(
    childOf,
    policySchema as Schema,
  );
  const options = key ? valuesOf(schema) : keysOf(schema);
  // An offer that would add nothing must not take the Enter that ends the line.
  const isComplete = options.some(({ label, apply = label }) => apply === word);
  return isComplete ? null : { from: pos - word.length, options };
}

/** The keys that lead to a place, by the indentation of the lines above it. */
function parentKeys(above: readonly string[], indentation: number): string[] {
  const keys: string[] = [];
  let within = indentation;
  for (const line of above.toReversed()) {
    const [, spaces, key] = KEY.exec(line) ?? [];
    if (spaces === undefined || key === undefined || spaces.length >= within) continue;
    keys.unshift(key);
    within = spaces.length;
  }
  return keys;
}

function childOf(schema: Schema, key: string): Schema {
  const { properties, additionalProperties } = schema.items ?? schema;
  return properties?.[key] ?? (typeof additionalProperties === "object" ? additionalProperties : {});
}

function keysOf(schema: Schema): Completion[] {
  return Object.entries((schema.items ?? schema).properties ?? {}).map(([label, { description }]) => ({
    label,
    apply: `${label}: `,
    info: description,
  }));
}

function valuesOf({ const: only, enum: allowed, type }: Schema): Completion[] {
  const values = only ? [only] : (allowed ?? (type === "boolean" ? [true, false] : []));
  return values.map((value) => ({ label: String(value) }));
}
