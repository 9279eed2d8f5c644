import { asMap, isMap, type JsonMap, parseDuration, parseQuantity } from "@kready/basics";
import type { Warning } from "../model/verdict.ts";
import { isSecret } from "../policy/secrets.ts";

/** A field that the manifest sets, and that the cluster has otherwise. */
interface Difference {
  readonly path: readonly string[];
  readonly declared: unknown;
  readonly live: unknown;
}

const MOST_NAMED = 3;

/** Below these, a value is free text that the server neither defaults nor respells. */
const VERBATIM = new Set(["labels", "annotations", "data", "binaryData", "env", "args", "command"]);

/** Fields for which false or 0 is not the default, so that the server keeps it. */
const ZERO_IS_KEPT =
  /^(allowPrivilegeEscalation|automountServiceAccountToken|enableServiceLinks|hostUsers|runAs(User|Group)|fsGroup|ttlSecondsAfterFinished)$/;

/** Below these, a bare number is a quantity. Elsewhere 1.10 may be a version, which 1.1 is not. */
const AMOUNTS = /^(resources|requests|limits|hard|capacity|overhead|target)$|cpu|memory|storage|size/i;

/** The warning for an object that is not as its manifest says, if it is not. */
export function outOfDate(declared: JsonMap, live: JsonMap): Warning[] {
  // Another version need not have the same fields, so only those that both have can differ.
  const isShared = (difference: Difference): boolean =>
    declared.apiVersion === live.apiVersion || typeof difference.declared === typeof difference.live;
  const differences = compare(comparable(declared), live, []).filter(isShared);
  if (differences.length === 0) return [];
  const more = differences.length > MOST_NAMED ? [`and ${differences.length - MOST_NAMED} more`] : [];
  const message = [...differences.slice(0, MOST_NAMED).map(describe), ...more].join("; ");
  return [{ name: "out-of-date", reason: "OutOfDate", message }];
}

/** The manifest without what others own: the server's metadata, the status and the number of replicas. */
function comparable(declared: JsonMap): JsonMap {
  const { apiVersion: _version, metadata, status: _status, spec, ...rest } = declared;
  const { labels, annotations } = asMap(metadata);
  // A manifest that was saved from a cluster has the notes that kubectl and the controllers keep.
  const isOwn = ([name]: [string, unknown]): boolean =>
    !/^(kubectl|deployment)\.kubernetes\.io\/|^deprecated\./.test(name);
  const own = { labels, annotations: Object.fromEntries(Object.entries(asMap(annotations)).filter(isOwn)) };
  if (isSecret(declared)) return { metadata: own, type: declared.type };
  return { ...rest, metadata: own, spec: isMap(spec) ? { ...spec, replicas: undefined } : spec };
}

function compare(declared: unknown, live: unknown, path: readonly string[]): Difference[] {
  if (declared === undefined || declared === null) return [];
  if (isMap(declared)) {
    return Object.entries(declared).flatMap(([key, value]) => compare(value, asMap(live)[key], [...path, key]));
  }
  if (Array.isArray(declared)) return compareLists(declared, Array.isArray(live) ? live : [], path);
  return isSameValue(declared, live, path) ? [] : [{ path, declared, live }];
}

/** Each declared item must be among the live ones, which may be more. A command's must be in order too. */
function compareLists(declared: readonly unknown[], live: readonly unknown[], path: readonly string[]): Difference[] {
  const isOrdered = path.at(-1) === "args" || path.at(-1) === "command";
  let from = 0;
  return declared.flatMap((item, index) => {
    const name = nameOf(item);
    const itemPath = [...path, `[${name ?? index}]`];
    const fits = (other: unknown): boolean => compare(item, other, itemPath).length === 0;
    if (!isOrdered && fits(live[index])) return [];
    const found = live.findIndex((other, at) => at >= from && fits(other));
    if (isOrdered && found >= 0) from = found + 1;
    if (found >= 0) return [];
    const counterpart = name === undefined ? live[index] : live.findLast((other) => nameOf(other) === name);
    const inside = isMap(item) && counterpart !== undefined ? compare(item, counterpart, itemPath) : [];
    return inside.length > 0 ? inside : [{ path: itemPath, declared: item, live: counterpart }];
  });
}

function nameOf(item: unknown): string | undefined {
  const { name } = asMap(item);
  return typeof name === "string" ? name : undefined;
}

function isSameValue(declared: unknown, live: unknown, path: readonly string[]): boolean {
  const key = path.at(-1) ?? "";
  // The server leaves out most that is false, 0 or empty.
  if (live === undefined || live === null) return declared ? key === "caBundle" : !ZERO_IS_KEPT.test(key);
  const [wanted, found] = [String(declared), String(live)];
  if (wanted === found) return true;
  if (path.some((each) => VERBATIM.has(each))) return false;
  const zeroIsUnset = /port$/i.test(key) || (/Probe$/.test(path.at(-2) ?? "") && key !== "initialDelaySeconds");
  if (declared === "" || key === "caBundle" || (declared === 0 && zeroIsUnset)) return true;
  if (/^[\d.]+$/.test(wanted + found) && !path.some((each) => AMOUNTS.test(each))) return false;
  return [parseQuantity, parseDuration].some((parse) => parse(wanted) !== undefined && parse(wanted) === parse(found));
}

/** Any other text than an image may be a credential, so only its place is told. */
function describe({ path, declared, live }: Difference): string {
  const place = path.join(".").replaceAll(".[", "[");
  if (live === undefined) return `${place} is in the manifest, but not in the cluster`;
  const isHarmless = path.at(-1) === "image" || typeof declared === "boolean";
  return isHarmless
    ? `${place} is ${live} in the cluster, but ${declared} in the manifest`
    : `${place} differs from the manifest`;
}
