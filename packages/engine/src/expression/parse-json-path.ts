import { SyntaxProblem } from "./ast.ts";

/** A parsed JSONPath, with the length of its text. */
export interface JsonPath {
  readonly steps: readonly PathStep[];
  readonly length: number;
}

/** One step of a JSONPath. */
export type PathStep =
  | { readonly type: "keys"; readonly keys: readonly string[] }
  | { readonly type: "indexes"; readonly indexes: readonly number[] }
  | { readonly type: "slice"; readonly from?: number; readonly to?: number; readonly step?: number }
  | { readonly type: "all" | "descend" }
  /** Holds when every comparison of some inner list does. */
  | { readonly type: "filter"; readonly anyOf: readonly (readonly Comparison[])[] };

/** A test inside a filter. Without an operator it asks whether the path finds anything. */
export interface Comparison {
  readonly path: readonly PathStep[];
  readonly operator?: string;
  readonly value?: string | number | boolean | null;
}

const QUOTED = /\s*(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")\s*/y;
const NAME = /(?:[^\s.[\]{}()'",=!<>&|*@$?\\]|\\.)+/y;
/** Characters in a JSONPath. */
const MAX_LENGTH = 1000;

/** Parses kubectl's dialect (`{.a.b}`, `.a.b`, `a.b`) or plain JSONPath (`$.a.b`). Throws a `SyntaxProblem`. */
export function parseJsonPath(text: string): JsonPath {
  if (text.length > MAX_LENGTH) throw new SyntaxProblem(`the path is longer than ${MAX_LENGTH} characters`, 0);
  const inner = text
    .trim()
    .replace(/^\{(.*)\}$/s, "$1")
    .trim();
  const source = /^[$.[]/.test(inner) ? inner.replace(/^\$/, "") : `.${inner}`;
  let at = 0;

  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const fail = (wanted: string): never => {
    const place = at < source.length ? `at "${source.slice(at, at + 20)}"` : "at its end";
    throw new SyntaxProblem(`malformed JSONPath: expected ${wanted} ${place}`, at);
  };
  const unescaped = (written: string): string => written.replace(/\\(.)/g, "$1");
  const quoted = (): string | undefined => {
    const found = take(QUOTED);
    return found ? unescaped(found[1] ?? found[2] ?? "") : undefined;
  };
  const separated = <T>(separator: RegExp, item: () => T): T[] => {
    const items = [item()];
    while (take(separator)) items.push(item());
    return items;
  };

  function steps(): PathStep[] {
    const found: PathStep[] = [];
    for (;;) {
      if (take(/\.(?=\.)/y)) found.push({ type: "descend" });
      if (take(/\.?\[/y)) found.push(bracket());
      else if (take(/\.\*/y)) found.push({ type: "all" });
      else if (take(/\./y)) found.push({ type: "keys", keys: [unescaped(take(NAME)?.[0] ?? fail("a field name"))] });
      else return found;
    }
  }

  function bracket(): PathStep {
    const step = bracketContents();
    return take(/\s*\]/y) ? step : fail('"]"');
  }

  function bracketContents(): PathStep {
    // To kubectl, `[]` is the first item.
    if (take(/(?=\])/y)) return { type: "indexes", indexes: [0] };
    if (take(/\s*\*/y)) return { type: "all" };
    if (take(/\s*\?\s*\(/y)) {
      const anyOf = separated(/\s*\|\|/y, () => separated(/\s*&&/y, comparison));
      return take(/\s*\)/y) ? { type: "filter", anyOf } : fail('")"');
    }
    const slice = take(/\s*(-?\d+)?:(-?\d+)?(?::([1-9]\d*)?)?/y);
    if (slice) {
      const [from, to, step] = slice.slice(1).map((part) => (part === undefined ? undefined : Number(part)));
      return { type: "slice", from, to, step };
    }
    const indexes = take(/\s*-?\d+(?:\s*,\s*-?\d+)*/y);
    if (indexes) return { type: "indexes", indexes: indexes[0].split(",").map(Number) };
    return { type: "keys", keys: separated(/,/y, () => quoted() ?? fail("an index, a quoted name, * or ?(…)")) };
  }

  function comparison(): Comparison {
    if (!take(/\s*@/y)) fail('"@"');
    const path = steps();
    const operator = take(/\s*([=!]==?|[<>]=?)/y)?.[1]?.slice(0, 2);
    if (!operator) return { path };
    const plain = take(/\s*(?:-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|null)/y);
    return { path, operator, value: plain ? JSON.parse(plain[0]) : (quoted() ?? fail("a quoted string or a number")) };
  }

  const path = steps();
  return at === source.length ? { steps: path, length: text.length } : fail('"." or "["');
}
