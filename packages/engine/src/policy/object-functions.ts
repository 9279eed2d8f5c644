import { asList, asMap, asText, editDistance, isMap, type JsonMap } from "@kready/basics";
import { canonicalAddress } from "../expression/canonical-address.ts";
import { celError, isCelList, isCelMap, type Result, stockFunction, type Value } from "../expression/cel.ts";
import { findJsonPath } from "../expression/find-json-path.ts";
import type { Implementation } from "../expression/functions.ts";
import { parseJsonPath } from "../expression/parse-json-path.ts";
import { fromJson, ListValue, type Meter, ObjectValue, Optional, stepsToRead, toJson } from "../expression/values.ts";
import type { OBJECT_FUNCTIONS } from "../expression/vocabulary.ts";
import { conditionsOf, type Judgement, SAW } from "./judgement.ts";
import { editTimeOf } from "./managed-fields.ts";
import { PartialList, RelatedList } from "./selection.ts";

/** A condition as rules see it. `raw` is absent when the object has none of that type. */
interface Found {
  readonly type: string;
  readonly raw?: JsonMap;
  readonly status: string;
  readonly stale: boolean;
}

/** `editDistance` compares each character of one text with each of the other, and this many pairs cost a step. */
const PAIRS_PER_STEP = 16;

const toDuration = stockFunction("duration");
const toTimestamp = stockFunction("timestamp");

/** The functions that policies and gates have beside CEL's own. */
export const FUNCTIONS: Readonly<Record<keyof typeof OBJECT_FUNCTIONS, Implementation<Judgement>>> = {
  condition: onCondition(toValue),
  isTrue: onCondition(({ status }) => status === "True"),
  isFalse: onCondition(({ status }) => status === "False"),
  since: onCondition(({ raw }, judgement) => {
    const then = Date.parse(asText(raw?.lastTransitionTime));
    if (Number.isNaN(then)) return toDuration(["0s"]) as Result;
    return withNow(judgement, (now) => toDuration([`${Math.max(0, now.getTime() - then)}ms`]) as Result);
  }),
  editedAt: (args, judgement) => {
    const holder = args.length > 0 ? holderOf(args[0] as Value, judgement) : judgement.object;
    judgement.spend(asList(asMap(holder?.metadata).managedFields).length);
    return holder && editTimeOf(holder);
  },
  statusOf: ([object], judgement) =>
    object instanceof ObjectValue ? judgement.verdictOf(object.raw).status : undefined,
  worstOf: ([objects], judgement) => {
    if (!isCelList(objects)) return undefined;
    const [worst] = judgement.sumsOf(objects).unready;
    return worst ? `${worst.kind} ${worst.name}: ${worst.message}` : "";
  },
  countOf: ([objects, status], judgement) =>
    isCelList(objects) && typeof status === "string" ? BigInt(judgement.sumsOf(objects).count(status)) : undefined,
  jsonPath: (args, judgement) => {
    const path = args.at(-1);
    if (typeof path !== "string") return undefined;
    const json = args.length > 1 ? toJson(args[0], judgement) : judgement.object;
    return new ListValue(findJsonPath(parseJsonPath(path), json, judgement), true);
  },
  firstOf: (args) => {
    const values = args.map((arg) => (arg instanceof Optional ? arg.value : arg) ?? "");
    return values.find((value) => value !== "") ?? "";
  },
  canRead: ([objects]) =>
    isCelList(objects) ? objects instanceof RelatedList && !(objects instanceof PartialList) : undefined,
  editDistance: ([a, b], judgement) => {
    if (typeof a !== "string" || typeof b !== "string") return undefined;
    judgement.spend(Math.floor(((a.length + 1) * (b.length + 1)) / PAIRS_PER_STEP));
    return BigInt(editDistance(a, b));
  },
  canonicalAddress: ([address]) => (typeof address === "string" ? canonicalAddress(address) : undefined),
};

/** The reader of `now`. */
export function readNow(judgement: Judgement): Result {
  return withNow(judgement, (now) => toTimestamp([now.toISOString()]) as Result);
}

/** The readers of a policy's other variables. */
export const VARIABLES: Readonly<Record<string, (judgement: Judgement) => Result>> = {
  self: ({ object }) => new ObjectValue(object),
  apiVersion: ({ object }) => asText(object.apiVersion),
  kind: ({ object }) => asText(object.kind),
  metadata: ({ object }) => fromJson(object.metadata ?? {}),
  spec: ({ object }) => fromJson(object.spec ?? {}),
  status: ({ object }) => fromJson(object.status ?? {}),
  kindInfo: ({ options }) => fromJson(options.kindInfo ?? {}),
  asked: ({ options }) => fromJson(options.asked ?? {}),
  item: ({ item }) => fromJson(item),
  now: readNow,
};

function withNow(judgement: Judgement, use: (now: Date) => Result): Result {
  judgement.reads.saw |= SAW.time;
  return judgement.options.now ? use(judgement.options.now) : celError("the host did not pass in the time");
}

function onCondition(use: (found: Found, judgement: Judgement) => Result): Implementation<Judgement> {
  return (args, judgement) => {
    const type = args[args.length - 1];
    const holder = args.length > 1 ? holderOf(args[0] as Value, judgement) : judgement.object;
    if (typeof type !== "string" || !holder) return undefined;
    const isSelf = holder === judgement.object;
    const conditions = isSelf ? judgement.conditions : conditionsOf(holder);
    judgement.spend(conditions.length >> 3);
    const raw = latest(conditions, type, judgement);
    const metadata = !isSelf && isMap(holder.metadata) ? holder.metadata : judgement.metadata;
    const stale = raw !== undefined && judgement.noteFreshness(raw, metadata.generation);
    const counts = raw !== undefined && (!stale || judgement.staleness === "ready");
    if (counts) judgement.reads.condition = raw;
    const found = { type, raw, status: counts ? statusWord(raw.status) : "Unknown", stale };
    // A false `isTrue` alone would not show whether the condition is false, absent or stale.
    if (args.length === 1) judgement.onRead?.(`condition('${type}')`, toValue(found));
    return use(found, judgement);
  };
}

function toValue({ type, raw, status, stale }: Found): ObjectValue {
  const present = raw !== undefined;
  return new ObjectValue(
    { type, status, reason: asText(raw?.reason), message: asText(raw?.message), stale, present },
    raw,
  );
}

function holderOf(value: Value, judgement: Judgement): JsonMap | undefined {
  if (value instanceof Optional || value === null || isCelMap(value)) return asMap(toJson(value, judgement));
  return undefined;
}

/** Some controllers keep a history, with one type many times. The newest counts; among equals, the last. */
function latest(conditions: readonly unknown[], type: string, meter: Meter): JsonMap | undefined {
  let found: JsonMap | undefined;
  let foundAt: number | undefined;
  for (let index = 0; index < conditions.length; index++) {
    const condition = conditions[index];
    if (!isMap(condition) || condition.type !== type) continue;
    // For parsing its time, here or in `since`. That is slower than reading it.
    meter.spend(1 + 4 * stepsToRead(condition.lastTransitionTime));
    if (found) {
      foundAt ??= timeOf(found);
      const at = timeOf(condition);
      if (at < foundAt) continue;
      foundAt = at;
    }
    found = condition;
  }
  return found;
}

function timeOf(condition: JsonMap): number {
  return Date.parse(asText(condition.lastTransitionTime));
}

function statusWord(status: unknown): string {
  if (status === "True" || status === true || status === "true") return "True";
  if (status === "False" || status === false || status === "false") return "False";
  return asText(status) || "Unknown";
}
