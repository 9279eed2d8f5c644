import type { CarriedPolicy } from "../target.ts";
import { literal, type Term } from "../term.ts";
import { bind, named, template } from "./template.ts";

/** How a policy reads conditions. */
export interface ConditionUse {
  readonly staleness: CarriedPolicy["staleness"];
  /** The fields that it may read of one, beside `type` and `status`. */
  readonly fields: ReadonlySet<string>;
}

/** A value under a name, with a comment for the reader. */
export interface Binding {
  readonly name: string;
  readonly comment?: string;
  readonly value: Term;
}

/** Whether a status or a condition is for an earlier generation than the spec's, or is not. Both need a number. */
export function hasFreshness(holder: Term, freshness: "stale" | "current"): Term {
  return template(
    `has(metadata.generation) && [HOLDER.?observedGeneration.orValue(null)].exists(value,
      (type(value) == int || type(value) == string && value.matches('^[0-9]+$'))
      && double(value) ${freshness === "stale" ? "<" : ">="} double(metadata.generation))`,
    { HOLDER: holder },
  );
}

/** The steps from a list of conditions as written to `conditions`, where each is as `condition()` gives it. */
function stepsFrom(written: Term, { staleness, fields }: ConditionUse): Binding[] {
  const c = named("c");
  const stale = staleness === "ignore" ? literal(false) : hasFreshness(c, "stale");
  const text = (field: string): Term => template(`type(c.?${field}.orValue(0)) == string ? c.${field} : ''`, { c });
  const word = template(
    `[c.?status.orValue('')].map(value, value == true || value == 'true' ? 'True'
      : value == false || value == 'false' ? 'False' : type(value) == string && value != '' ? value : 'Unknown')[0]`,
    { c },
  );
  const known = new Map([
    ["type", template("c.type", { c })],
    ["status", staleness === "check" ? template("STALE ? 'Unknown' : WORD", { STALE: stale, WORD: word }) : word],
    ["reason", text("reason")],
    ["message", text("message")],
    ["stale", stale],
    ["present", literal(true)],
    ["@current", hasFreshness(c, "current")],
  ]);
  const entries = [...new Set(["type", "status", ...fields])].map((field) => ({
    key: literal(field),
    value: known.get(field) ?? template("c[?FIELD]", { c, FIELD: literal(field) }),
    optional: !known.has(field),
  }));
  const newest = template(
    `listed.filter(c, !listed.exists(o, o.type == c.type && type(o.?lastTransitionTime.orValue(0)) == string
      && type(c.?lastTransitionTime.orValue(0)) == string && o.lastTransitionTime > c.lastTransitionTime))`,
    { listed: named("listed") },
  );
  const conditions = template(
    "newest.map(c, newest.filter(o, o.type == c.type)).map(each, each[size(each) - 1]).map(c, CONDITION)",
    { newest: named("newest"), CONDITION: { is: "map", entries } },
  );
  const listed = template(
    "type(WRITTEN.orValue(0)) == list ? WRITTEN.value().filter(c, type(c) == map && has(c.type)) : []",
    { WRITTEN: written },
  );
  return [
    { name: "listed", comment: "The newest condition of each type.", value: listed },
    { name: "newest", value: newest },
    { name: "conditions", value: conditions },
  ];
}

/** The names for the object's own conditions, each before those that read it. */
export function ownConditions(use: ConditionUse): Binding[] {
  const types = (name: string, test: string): Binding => ({
    name,
    value: template(`conditions.map(c, ${test}, c.type)`, { conditions: named("conditions") }),
  });
  return [
    ...stepsFrom(template("status.?conditions"), use),
    types("trueConditions", "c.status == 'True'"),
    types("falseConditions", "c.status == 'False'"),
    types("staleConditions", "c.stale"),
    types("currentConditions", "c['@current']"),
  ];
}

/** The conditions of another holder, such as a Gateway's listener. */
export function conditionsOf(holder: Term, use: ConditionUse): Term {
  const written = template("HOLDER.?status.?conditions.or(HOLDER.?conditions)", { HOLDER: holder });
  return stepsFrom(written, use).reduceRight(
    (body, { name, value }) => (name === "conditions" ? value : bind(name, value, body)),
    named("conditions"),
  );
}

/** What `condition(type)` gives, from a list of conditions. */
export function findCondition(conditions: Term, type: Term, { fields }: ConditionUse): Term {
  const defaults = { reason: "", message: "", stale: false, present: false, "@current": false };
  const values = Object.entries(defaults).filter(([field]) => fields.has(field));
  const entries = [["type", type] as const, ["status", literal("Unknown")] as const]
    .map(([field, value]) => ({ key: literal(field), value, optional: false }))
    .concat(values.map(([field, value]) => ({ key: literal(field), value: literal(value), optional: false })));
  return template("CONDITIONS.filter(c, c.type == TYPE)[?0].orValue(ABSENT)", {
    CONDITIONS: conditions,
    TYPE: type,
    ABSENT: { is: "map", entries },
  });
}
