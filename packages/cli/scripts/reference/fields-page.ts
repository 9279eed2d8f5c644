import { readFileSync } from "node:fs";
import { codes, linkTo, page, plain, table } from "./markdown.ts";

/** As much of JSON Schema as ours use. */
interface Schema {
  readonly $ref?: string;
  readonly description?: string;
  readonly type?: string | readonly string[];
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly additionalProperties?: Schema | boolean;
  readonly definitions?: Readonly<Record<string, Schema>>;
}

const TYPES: Readonly<Record<string, string>> = { string: "text", array: "list", object: "map" };

/** Every field of `schemas/NAME.schema.json`, with a table for each map that has fields of its own. */
export function fieldsPage(title: string, name: string, introduction: string): string {
  const path = `schemas/${name}.schema.json`;
  const root: Schema = JSON.parse(readFileSync(new URL(`../../../../${path}`, import.meta.url), "utf8"));
  const definitionOf = ({ $ref = "" }: Schema): [string, Schema | undefined] => {
    const key = $ref.slice("#/definitions/".length);
    return [key, root.definitions?.[key]];
  };
  /** Maps with the same fields share a section, which is named after the first. It grows as it is walked. */
  const sections = new Map([[JSON.stringify(root.properties), { heading: "", schema: root }]]);

  function typeOf(schema: Schema, at: string): string {
    const [key, definition] = definitionOf(schema);
    if (definition) return typeOf(definition, key);
    if (schema.const ?? schema.enum) return codes(schema.enum ?? [schema.const]);
    if (schema.properties) {
      const fields = JSON.stringify(schema.properties);
      const section = sections.get(fields) ?? { heading: at, schema };
      sections.set(fields, section);
      return linkTo(section.heading, "map");
    }
    const inner = schema.items ?? schema.additionalProperties;
    const types = [schema.type ?? []].flat().map((type) => TYPES[type] ?? type);
    const isCollection = types.length === 1 && typeof inner === "object";
    return isCollection ? `${types.join()} of ${typeOf(inner, at)}` : types.join(" or ");
  }

  const blocks = [plain(root.description), introduction];
  for (const { heading, schema } of sections.values()) {
    const rows = Object.entries(schema.properties ?? {}).map(([key, field]) => [
      codes([key]) + (schema.required?.includes(key) ? " (required)" : ""),
      typeOf(field, heading ? `${heading}.${key}` : key),
      plain(field.description ?? definitionOf(field)[1]?.description),
    ]);
    blocks.push(
      heading && `## ${heading}`,
      heading && plain(schema.description),
      table(["Field", "Type", "Meaning"], rows),
    );
  }
  return page(title, `[\`${path}\`](../../${path})`, blocks);
}
