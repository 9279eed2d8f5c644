import type { CarriedPolicy } from "../target.ts";
import { and, literal, not, type Term } from "../term.ts";
import { bind, named, template } from "./template.ts";

/** How a policy reads conditions. */
export interface ConditionUse {
  readonly staleness: CarriedPolicy["staleness"];
  /** The fields that it may read of what `condition()` gives, beside `type` and `status`. */
  readonly fields: ReadonlySet<string>;
}

/** A value under a name, with a comment for the reader. */
export interface Binding {
  readonly name: string;
  readonly comment?: string;
  readonly value: Term;
}

/** What can be asked of a condition. The export binds the types of which each holds as `trueConditions` and so on. */
export type Quality = "true" | "false" | "stale" | "current";

/** What `condition()` gives for a condition that is not there, beside its type. */
export const ABSENT = { status: "Unknown", reason: "", message: "", stale: false, present: false };

const c = named("c");
const METADATA = template("metadata");

/** Whether a condition as written is for an earlier generation than that in `metadata`, or is not. */
export function hasFreshness(condition: Term, freshness: "stale" | "current", metadata = METADATA): Term {
  return template(
    `string(c.?observedGeneration.orValue('')).matches('^[0-9]+$')
      && double(c.observedGeneration) ${freshness === "stale" ? "<" : ">="} double(metadata.?generation.orValue(0))`,
    { c: condition, metadata },
  );
}

/** Whether `c`, a condition as written, is True or False. `stale` tests whether it is stale. */
function says(word: "true" | "false", stale: Term, { staleness }: ConditionUse): Term {
  const spellings = word === "true" ? "['True', 'true', true]" : "['False', 'false', false]";
  return and(
    template(`c.?status.orValue('') in ${spellings}`, { c }),
    staleness === "check" ? not(stale) : literal(true),
  );
}

/** `c`, a condition as written, as `condition()` gives it. */
function inFull(stale: Term, use: ConditionUse): Term {
  const text = (field: string): Term => template(`type(c.?${field}.orValue(0)) == string ? c.${field} : ''`, { c });
  const status = template(
    `STALE || type(c.?status.orValue(0)) != string && type(c.?status.orValue(0)) != bool ? 'Unknown'
      : {'true': 'True', 'false': 'False', '': 'Unknown'}[?string(c.status)].orValue(c.status)`,
    { c, STALE: use.staleness === "check" ? stale : literal(false) },
  );
  const known = new Map([
    ["type", template("c.type", { c })],
    ["status", status],
    ["reason", text("reason")],
    ["message", text("message")],
    ["stale", use.staleness === "ignore" ? literal(false) : stale],
    ["present", literal(true)],
  ]);
  const entries = [...new Set(["type", "status", ...use.fields])].map((field) => ({
    key: literal(field),
    value: known.get(field) ?? template("c[?FIELD]", { c, FIELD: literal(field) }),
    optional: !known.has(field),
  }));
  return { is: "map", entries };
}

/** Of some conditions, those that none of their type is newer than. */
function newestOf(listed: Term): Term {
  return template(
    `listed.filter(c, !listed.exists(o, o.type == c.type && type(o.?lastTransitionTime.orValue(0)) == string
      && type(c.?lastTransitionTime.orValue(0)) == string && o.lastTransitionTime > c.lastTransitionTime))`,
    { listed },
  );
}

/** The names for the object's own conditions. */
export function ownConditions(use: ConditionUse): Binding[] {
  const holes = { listed: named("listed"), newest: named("newest"), conditions: named("conditions") };
  const stale = template("c.type in STALE", { c, STALE: named("staleConditions") });
  const types = (quality: Quality, test: Term): Binding => ({
    name: `${quality}Conditions`,
    value: template("conditions.map(c, TEST, c.type)", { ...holes, TEST: test }),
  });
  return [
    {
      name: "listed",
      comment: "The newest condition of each type; among equals, the last.",
      value: template("type(status.?conditions.orValue(0)) == list ? status.conditions.filter(c, has(c.type)) : []"),
    },
    { name: "newest", value: newestOf(holes.listed) },
    {
      name: "conditions",
      value: template("newest.map(c, newest.filter(o, o.type == c.type)).map(each, each[size(each) - 1])", holes),
    },
    types("stale", hasFreshness(c, "stale")),
    types("current", hasFreshness(c, "current")),
    types("true", says("true", stale, use)),
    types("false", says("false", stale, use)),
    { name: "fullConditions", value: template("conditions.map(c, FULL)", { ...holes, FULL: inFull(stale, use) }) },
  ];
}

/** A condition of the object, or of another holder such as a Gateway's listener. */
export interface Lookup {
  readonly holder?: Term;
  readonly type: Term;
}

const ownerOf = (holder: Term): Term => template("HOLDER.?metadata.orValue(metadata)", { HOLDER: holder });

/** `result`, in which `c` is a holder's condition as written, as an optional. */
function ofHolder(holder: Term, type: Term, result: Term): Term {
  const listed = template(
    `[HOLDER.?status.?conditions.or(HOLDER.?conditions).orValue([])].map(value, value == null ? [] : value)[0]
      .filter(c, c.?type.orValue(0) == TYPE)`,
    { HOLDER: holder, TYPE: type },
  );
  const last = bind("each", newestOf(named("listed")), template("each[?size(each) - 1]", { each: named("each") }));
  return { is: "macro", name: "optMap", target: bind("listed", listed, last), variable: "c", args: [result] };
}

/** Whether a condition is there and has a quality. */
export function testCondition({ holder, type }: Lookup, quality: Quality, use: ConditionUse): Term {
  if (!holder) return template("TYPE in TYPES", { TYPE: type, TYPES: named(`${quality}Conditions`) });
  const test =
    quality === "true" || quality === "false"
      ? says(quality, hasFreshness(c, "stale", ownerOf(holder)), use)
      : hasFreshness(c, quality, ownerOf(holder));
  return template("FOUND.orValue(false)", { FOUND: ofHolder(holder, type, test) });
}

/** What `condition()` gives, or one of the fields that that always has. */
export function readCondition({ holder, type }: Lookup, use: ConditionUse, field?: keyof typeof ABSENT): Term {
  const needs = field ? { ...use, fields: new Set([field]) } : use;
  const FOUND = holder
    ? ofHolder(holder, type, inFull(hasFreshness(c, "stale", ownerOf(holder)), needs))
    : template("FULL.filter(c, c.type == TYPE)[?0]", { FULL: named("fullConditions"), TYPE: type });
  if (field) return template(`FOUND.${field}.orValue(ABSENT)`, { FOUND, ABSENT: literal(ABSENT[field]) });
  const entries = Object.entries(ABSENT)
    .filter(([name]) => name === "status" || use.fields.has(name))
    .map(([name, value]) => ({ key: literal(name), value: literal(value), optional: false }));
  const absent: Term = { is: "map", entries: [{ key: literal("type"), value: type, optional: false }, ...entries] };
  return template("FOUND.orValue(ABSENT)", { FOUND, ABSENT: absent });
}
