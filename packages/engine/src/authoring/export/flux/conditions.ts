import type { CarriedPolicy } from "../target.ts";
import { and, type Form, isLiteral, literal, not, type Term } from "../term.ts";
import { isName } from "./print-cel.ts";
import { named, template } from "./template.ts";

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
function inFull(stale: Term, use: ConditionUse): Form<"map"> {
  const text = (field: string): Term => template(`type(c.?${field}.orValue(0)) == string ? c.${field} : ''`, { c });
  const status = template(
    `STALE || type(c.?status.orValue(0)) != string && type(c.?status.orValue(0)) != bool ? 'Unknown'
      : {'true': 'True', 'false': 'False', '': 'Unknown'}[?string(c.status)].orValue(c.status)`,
    { c, STALE: use.staleness === "check" ? stale : literal(false) },
  );
  // cel-go's type checker crashes on a bare `c[?'key']` as an optional entry.
  const raw = (field: string): Term =>
    template(isName(field) ? "c[?FIELD]" : "c[?FIELD].or(optional.none())", { c, FIELD: literal(field) });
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
    value: known.get(field) ?? raw(field),
    optional: !known.has(field),
  }));
  return { is: "map", entries };
}

/** Of the conditions `listed`, those that none of their type is newer than. */
const NEWEST = `listed.filter(c, !listed.exists(o, o.type == c.type && type(o.?lastTransitionTime.orValue(0)) == string
  && type(c.?lastTransitionTime.orValue(0)) == string && o.lastTransitionTime > c.lastTransitionTime))`;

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
    { name: "newest", value: template(NEWEST, holes) },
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

/** A holder's conditions of one type, as written. */
function listedBy(holder: Term, type: Term): Term {
  const source =
    "HOLDER.?status.?conditions.or(HOLDER.?conditions).orValue([]).filter(c, has(c.type) && c.type == TYPE)";
  return template(source, { HOLDER: holder, TYPE: type });
}

/** `result`, in which `c` is a holder's newest condition of a type, as an optional. It is written out at each use, so it is short. */
function ofHolder(holder: Term, type: Term, result: Term): Term {
  const newest = template(
    `[LISTED].map(listed, listed.filter(c, !listed.exists(o,
      o != c && o.?lastTransitionTime.orValue('') > c.?lastTransitionTime.orValue('~')))).map(each, each[?size(each) - 1])[0]`,
    { LISTED: listedBy(holder, type) },
  );
  return { is: "macro", name: "optMap", target: newest, variable: "c", args: [result] };
}

/** Whether a condition is there and has a quality. */
export function testCondition({ holder, type }: Lookup, quality: Quality, use: ConditionUse): Term {
  if (!holder) return template("TYPE in TYPES", { TYPE: type, TYPES: named(`${quality}Conditions`) });
  const freshness = hasFreshness(c, quality === "current" ? quality : "stale", ownerOf(holder));
  // This only ever holds a Ready back, so an older condition of the type may count too.
  if (quality === "stale")
    return template("LISTED.exists(c, STALE)", { LISTED: listedBy(holder, type), STALE: freshness });
  const test = quality === "current" ? freshness : says(quality, freshness, use);
  return template("FOUND.orValue(false)", { FOUND: ofHolder(holder, type, test) });
}

/** What `condition()` gives, or one of the fields that that always has. */
export function readCondition(lookup: Lookup, use: ConditionUse, field?: keyof typeof ABSENT): Term {
  const FOUND = findCondition(lookup, use, field);
  if (field) return template("FOUND.orValue(ABSENT)", { FOUND, ABSENT: literal(ABSENT[field]) });
  const entries = Object.entries(ABSENT)
    .filter(([name]) => name === "status" || use.fields.has(name))
    .map(([name, value]) => ({ key: literal(name), value: literal(value), optional: false }));
  const absent: Term = {
    is: "map",
    entries: [{ key: literal("type"), value: lookup.type, optional: false }, ...entries],
  };
  return template("FOUND.orValue(ABSENT)", { FOUND, ABSENT: absent });
}

/** The same as an optional, which is empty if the condition is not there. */
function findCondition({ holder, type }: Lookup, use: ConditionUse, field?: string): Term {
  if (!holder) {
    const found = template("FULL.filter(c, c.type == TYPE)[?0]", { FULL: named("fullConditions"), TYPE: type });
    return field ? { is: "select", operand: found, key: literal(field), optional: true } : found;
  }
  const full = inFull(hasFreshness(c, "stale", ownerOf(holder)), use);
  return ofHolder(holder, type, full.entries.find(({ key }) => isLiteral(key, field))?.value ?? full);
}
