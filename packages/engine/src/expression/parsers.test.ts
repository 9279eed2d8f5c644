import { formatDuration, parseDuration, parseSelector, selectorText, selects } from "@kready/basics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SyntaxProblem } from "./ast.ts";
import { decodeBase64, encodeBase64 } from "./base64.ts";
import { canonicalAddress } from "./canonical-address.ts";
import { Budget, compileExpression } from "./compile.ts";
import { findJsonPath } from "./find-json-path.ts";
import { parse } from "./parse.ts";
import { parseJsonPath } from "./parse-json-path.ts";
import { parseTemplate } from "./parse-template.ts";

const RUNS = { seed: 1, numRuns: 3000 };
const textOf = (words) =>
  fc.array(fc.constantFrom(...words.split(" "), " "), { maxLength: 12 }).map((parts) => parts.join(""));
const CEL =
  "a b 1 1u -1 0x 1.5e ' \" ''' r' b' \\ \\u00 . .? [ [? ] { } ( ) , : ? ! - + && || == in has( .all(x, .map( cel.bind( // \n ` ${ $${ \ud800";

/** Gives what the parser made, or nothing when it refused with a place inside the text. */
function attempt(parser, text) {
  try {
    return parser(text);
  } catch (error) {
    expect(error).toBeInstanceOf(SyntaxProblem);
    expect(error.at).toBeLessThanOrEqual(text.length + 1);
  }
}

test("any text is CEL that runs to a value or an error, or is refused with its place", () => {
  const bindings = { variable: () => undefined, function: () => undefined };
  fc.assert(
    fc.property(textOf(CEL), (text) => {
      attempt(parseTemplate, text);
      if (attempt(parse, text)) expect(compileExpression(text, bindings)(new Budget())).toBeDefined();
    }),
    RUNS,
  );
});

test("any text is a JSONPath that can be followed in any JSON, or is refused", () => {
  fc.assert(
    fc.property(textOf(". .. a b * [ ] { } $ 0 -1 : , ' \" ?( @ ) == < && \\"), fc.jsonValue(), (text, json) => {
      const steps = attempt(parseJsonPath, text);
      if (steps) expect(findJsonPath(steps, json, new Budget())).toBeInstanceOf(Array);
    }),
    RUNS,
  );
});

test.each(["", "{.a", ".a[", ".a[?(@.b=1)]", ".a[?(@.b.trim())]", ".a.", ".a b", "{.a}{.b}"])(
  "the JSONPath %j is malformed",
  (path) => {
    expect(() => parseJsonPath(path)).toThrow(SyntaxProblem);
  },
);

test("a duration survives being written and read, and only Go's spellings are read", () => {
  fc.assert(
    fc.property(fc.nat(1e6), (seconds) => parseDuration(formatDuration(seconds * 1000)) === seconds * 1000),
    RUNS,
  );
  expect(["1.5h", "1h30m", "-2s", "0", "300ms"].map(parseDuration)).toEqual([5_400_000, 5_400_000, -2000, 0, 300]);
  for (const text of ["", "5", "1d", "s", "1 s", "1s2"]) expect(parseDuration(text)).toBeUndefined();
});

test("a LabelSelector selects the same once it is written and read", () => {
  const word = fc.constantFrom("a", "b", "c.io/d");
  const value = fc.constantFrom("x", "y", "z");
  const operator = fc.constantFrom("In", "NotIn", "Exists", "DoesNotExist");
  const terms = fc.array(fc.record({ key: word, operator, values: fc.array(value, { minLength: 1 }) }), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(terms, fc.dictionary(word, value), (matchExpressions, labels) => {
      const holds = ({ key, operator, values }) =>
        ({
          In: values.includes(labels[key]),
          NotIn: !values.includes(labels[key]),
          Exists: key in labels,
          DoesNotExist: !(key in labels),
        })[operator];
      return selects(parseSelector(selectorText({ matchExpressions })), labels) === matchExpressions.every(holds);
    }),
    RUNS,
  );
  for (const text of ["a=b=c", "a in b", "!a=b", "a,,b", "a b"]) expect(parseSelector(text)).toBeUndefined();
});

test("base64 agrees with Node's", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(encodeBase64(bytes)).toBe(Buffer.from(bytes).toString("base64"));
      expect(decodeBase64(encodeBase64(bytes))).toEqual(bytes);
    }),
    { ...RUNS, numRuns: 200 },
  );
});

test("an IPv6 address and Node's spelling of it are the same address", () => {
  fc.assert(
    fc.property(fc.ipV6(), (address) => {
      const url = URL.parse(`http://[${address}]`);
      return !url || canonicalAddress(address) === canonicalAddress(url.hostname);
    }),
    RUNS,
  );
  expect(canonicalAddress("fd00::1")).not.toBe(canonicalAddress("fd00::10"));
});
