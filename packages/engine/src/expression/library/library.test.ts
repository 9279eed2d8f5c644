// What cannot be held against the API server's own CEL: it takes no new expression with cel-go's list extension in 1.34.
import { parseQuantity } from "@kready/basics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeBase64, encodeBase64 } from "../base64.ts";
import { checkNames } from "../check-names.ts";
import { Budget, compileExpression, jsonOf } from "../compile.ts";
import { searchText, searchTextBackwards } from "./search-text.ts";

const evaluate = (source) =>
  jsonOf(
    compileExpression(source, { variable: () => undefined, function: () => undefined })(new Budget()),
    new Budget(),
  );

test.each([
  ["[3, 1, 2].sort()", [1, 2, 3]],
  ["['bb', 'a', 'cc'].sortBy(word, -size(word))", ["bb", "cc", "a"]],
  ["[1, 2, 1.0, 1u, '1', [1], [1]].distinct()", [1, 2, "1", [1]]],
  ["[1, 2, 3].reverse()", [3, 2, 1]],
  ["[1, 2, 3].slice(1, 3)", [2, 3]],
  ["[[1, [2]], 3].flatten()", [1, [2], 3]],
  ["[[1, [2]], 3].flatten(2)", [1, 2, 3]],
  ["lists.range(3)", [0, 1, 2]],
  ["quantity('1000m').asInteger()", 1],
  ["quantity(2) == quantity('2000m') && quantity(0.5) == quantity('500m')", true],
  ["[quantity('1Gi'), quantity('1').sub(quantity('1250m')), ip('0::1')]", ["1Gi", "-0.25", "::1"]],
  ["quantity('-1').sign()", -1],
])("%s is %j", (source, value) => {
  expect(evaluate(source)).toEqual(value);
});

test.each([
  ["[1, 'a'].sort()", "cannot be put in order"],
  ["[1].slice(0, 2)", "cannot slice"],
  ["quantity('1') < quantity('2')", "cannot apply < to (kubernetes.Quantity, kubernetes.Quantity)"],
  ["quantity('1').compareTo(semver('1.0.0'))", "cannot apply compareTo"],
])("%s is an error", (source, words) => {
  expect(evaluate(source).message).toContain(words);
});

test.each(["quantity('1GB')", "semver('v1')", "cidr('10.0.0.0')", "'a'.find('(')"])(
  "%s is refused on loading",
  (source) => {
    const { problems } = checkNames(source, "expression", { variables: [], namespaces: {}, functions: {} });
    expect(problems).toMatchObject([{ code: "bad-argument" }]);
  },
);

test("quantities are exact", () => {
  const texts = ["1.5Gi", "100m", "1e3", "9007199254740993", "-1n", ".", "1e999999999"];
  const nanos = [
    1610612736n * 10n ** 9n,
    10n ** 8n,
    10n ** 12n,
    9007199254740993n * 10n ** 9n,
    -1n,
    undefined,
    undefined,
  ];
  expect(texts.map(parseQuantity)).toEqual(nanos);
});

test("a search for a long text agrees with the runtime's", () => {
  const runs = (most) => fc.array(fc.constantFrom("a".repeat(33), "a".repeat(32), "b"), { maxLength: most });
  fc.assert(
    fc.property(runs(30), runs(5), fc.nat(40), (textRuns, partRuns, from) => {
      const [text, part] = [textRuns.join(""), partRuns.join("")];
      expect(searchText(text, part, new Budget(), from)).toBe(text.indexOf(part, from));
      expect(searchTextBackwards(text, part, new Budget())).toBe(text.lastIndexOf(part));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("base64 agrees with Node's", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const text = Buffer.from(bytes).toString("base64");
      expect(encodeBase64(bytes)).toBe(text);
      expect([decodeBase64(text), decodeBase64(text.replaceAll("=", ""))]).toEqual([bytes, bytes]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
