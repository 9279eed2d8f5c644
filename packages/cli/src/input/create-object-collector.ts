import { annotationOf, asList, asMap, asText, isMap, type JsonMap, type Position } from "@kready/basics";
import type { ParsedPiece } from "./create-piece-parser.ts";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { LimitError, type Piece } from "./piece.ts";

/** Where a collector's findings go, in input order. */
export interface Findings {
  object(object: JsonMap, at: Position): void;
  problem(code: string, message: string, at: Position): void;
}

/** The annotation that makes a manifest one of Helm's hooks. */
export const HELM_HOOK = "helm.sh/hook";

/** A list whose head has been read. */
interface OpenList {
  readonly head: JsonMap;
  readonly start: Position;
  /** Items from the first one on that needs the list's kind, where the head did not give it. */
  readonly waiting: { readonly value: unknown; readonly at: Position }[];
  waitingSize: number;
  hasItems: boolean;
  /** Part of the list could not be parsed, so its kind may be unknown through no fault of the items. */
  broken: boolean;
}

/** Makes a function that turns one file's parsed pieces into Kubernetes objects, with lists flattened. */
export function createObjectCollector(findings: Findings): (next: ParsedPiece) => void {
  let list = openList({}, { line: 1, column: 1 });

  function addItem(value: unknown, { start, text }: Piece): void {
    list.hasItems = true;
    if (list.waiting.length === 0 && (isTyped(asMap(value)) || isTyped(list.head))) {
      collect(inherit(value, list.head), start, findings);
    } else if (!list.broken) {
      list.waiting.push({ value, at: start });
      list.waitingSize += text.length;
      if (list.waitingSize > LIMITS.waitingSize) throw new LimitError(PAST_LIMIT.waitingSize, list.start);
    }
  }

  function closeList(tail: JsonMap, at: Position): void {
    if (list.broken) return;
    const whole = { ...list.head, ...tail };
    for (const item of list.waiting.splice(0)) collect(inherit(item.value, whole), item.at, findings);
    if (!list.hasItems) collect(whole, list.start, findings);
    else if (tail.items === null || Array.isArray(tail.items)) collectItems(whole, at, findings);
    else findings.problem("syntax", "this line is indented like an item, but has no dash", at);
  }

  return ({ piece, parsed }) => {
    if (piece.role === "head") list = openList("value" in parsed ? asMap(parsed.value) : {}, piece.start);
    if ("problem" in parsed) {
      findings.problem("syntax", parsed.problem, parsed.at);
      if (piece.role !== "item") list.broken = true;
    } else if (piece.role === "document") collect(parsed.value, piece.start, findings);
    else if (piece.role === "tail") closeList(asMap(parsed.value), piece.start);
    else if (piece.role === "item") {
      for (const value of piece.style === "block" ? asList(parsed.value) : [parsed.value]) addItem(value, piece);
    }
  };
}

function openList(head: JsonMap, start: Position): OpenList {
  return { head, start, waiting: [], waitingSize: 0, hasItems: false, broken: false };
}

function collect(value: unknown, at: Position, findings: Findings): void {
  if (value === null) return;
  if (!isMap(value)) {
    const found = Array.isArray(value) ? "a bare list; put it under `items` in a `kind: List`" : `a ${typeof value}`;
    findings.problem("not-an-object", `expected a Kubernetes object, but found ${found}`, at);
  } else if (isResult(value)) {
    const advice = "to judge a run again, make it with --record FILE, and then use `kready replay FILE`";
    throw new LimitError(`this is kready's own ${asText(value.kind).toLowerCase()}, and no manifest; ${advice}`, at);
  } else if (isList(value)) collectItems(value, at, findings);
  else if (isTyped(value)) findings.object(value, at);
  else findings.problem("untyped-object", describeUntyped(value), at);
}

function collectItems(list: JsonMap, at: Position, findings: Findings): void {
  if (!Array.isArray(list.items ?? [])) findings.problem("not-an-object", "the list's `items` is not a list", at);
  for (const item of asList(list.items)) collect(inherit(item, list), at, findings);
}

/** What kready itself has written. It is refused whole, since each further line of a recording would be a mistake too. */
function isResult({ apiVersion, kind }: JsonMap): boolean {
  return apiVersion === "kready/v1" && ["Report", "Recording", "Change"].includes(asText(kind));
}

/** As for kubectl, `items` makes a list, whatever the kind is called. */
function isList({ kind, items }: JsonMap): boolean {
  return Array.isArray(items) || kind === "List" || (items === null && asText(kind).endsWith("List"));
}

function isTyped({ apiVersion, kind }: JsonMap): boolean {
  return asText(apiVersion) !== "" && asText(kind) !== "";
}

/** The API server leaves apiVersion and kind out of the items of a PodList and its like. And a hook may be a whole List. */
function inherit(item: unknown, list: JsonMap): unknown {
  if (!isMap(item)) return item;
  const kind = item.apiVersion || item.kind ? "" : asText(list.kind).replace(/List$/, "");
  const typed = kind === "" ? item : { ...item, apiVersion: list.apiVersion, kind };
  return annotationOf(list, HELM_HOOK) === "" ? typed : asHook(typed);
}

/** An object that is marked as one of Helm's hooks. */
export function asHook(object: JsonMap): JsonMap {
  const metadata = asMap(object.metadata);
  return { ...object, metadata: { ...metadata, annotations: { [HELM_HOOK]: "list", ...asMap(metadata.annotations) } } };
}

function describeUntyped(object: JsonMap): string {
  const fields = ["apiVersion", "kind"].filter((field) => asText(object[field]) === "");
  const mistyped = fields.find((field) => (object[field] ?? "") !== "");
  return mistyped ? `the object's ${mistyped} is not a string` : `the object has no ${fields.join(" and no ")}`;
}
