import fc from "fast-check";
import { expect, test } from "vitest";
import { parsePolicies } from "./parse-documents.ts";

const HEAD =
  "apiVersion: kready/v1\nkind: HealthPolicy\nmetadata: {name: db}\nspec:\n  match: [{group: a.io, kind: A}]\n";
const withRule = (lines) => `${HEAD}  rules:\n    - name: up\n      status: Ready\n${lines}\n`;
const problems = (text) => parsePolicies(text, { source: "db.yaml" }).diagnostics;

/** The text at a diagnostic's place, to the end of its line. */
const pointedAt = (text, { line, column }) => text.split(/\r?\n/)[line - 1].slice(column - 1);

test.each([
  ["plain", "      when: isTrue('A') && oops", "oops"],
  ["single-quoted", "      when: 'isTrue(''A'') && oops'", "oops'"],
  ["double-quoted", String.raw`      when: "isTrue(\"A\")\n\t&& \u0074rue && oops"`, 'oops"'],
  ["folded", "      when: >-\n        isTrue('A')\n\n        &&   oops", "oops"],
  ["literal", "      when: |  # note\n        true &&\n          (1 == ) ", ") "],
  ["continued", "      when: true\n        && oops", "oops"],
  ["unfinished", "      when: true && (1 ==", ""],
  ["message", "      message: a ${1} b ${oops} c", "oops} c"],
])("a mistake in %s CEL is found at its true place", (_, lines, rest) => {
  for (const text of [withRule(lines), withRule(lines).replaceAll("\n", "\r\n")]) {
    const [only, other] = problems(text);
    expect(other).toBeUndefined();
    expect(only).toMatchObject({ source: "db.yaml", severity: "error", line: 8 + lines.split("\n").length });
    expect(pointedAt(text, only)).toBe(rest);
  }
});

test.each([
  ["      when: isTru('A')", 'unknown function "isTru"; did you mean "isTrue"?'],
  ["      when: has(staus.a)", 'unknown variable "staus"; did you mean "status"?'],
  ["      when: variables.none", 'unknown variable "variables.none"'],
  ["      when: isTrue()", "takes 1 or 2 argument(s)"],
  ["      when: status.a = 1", 'did you mean "=="?'],
  ["      when: true and false", 'write "&&"'],
  ["      when: kind.matches('(')", "bad argument of matches"],
  ["      when: since('Ready') > duration('5d')", "bad argument of duration"],
  ["      when: now > timestamp('yesterday')", "bad argument of timestamp"],
  ["      when: size(jsonPath('.a[')) > 0", "malformed JSONPath"],
  ["      when: !isTrue('A')", "quote the whole value"],
  ["      when: true ? true : false", "quote the whole value"],
  ["      when:", "must be a string"],
  ["      message: ${kind", 'expected "}"'],
  ["      status: Failed", "unique"],
  ["    - {name: up, status: Ready}", 'already a rule named "up"'],
  ["  related: {a: {kind: Pod, name: a}}", '"group" is missing'],
  ["  related: {a: {group: '', kind: Pod}}", '"name" or "selector"'],
  ["  variables: {a: variables.b, b: '1'}", 'unknown variable "variables.b"'],
  [`      when: ${"(".repeat(300)}true${")".repeat(300)}`, "limit of 200 levels"],
  [`      when: ${"1+".repeat(300)}1 > 0`, "limit of 200 levels"],
  [`      when: ${"true&&".repeat(4000)}true`, "limit of 20000 characters"],
])("mistake %# says: %s", (lines, message) => {
  const { policies, diagnostics } = parsePolicies(withRule(lines));
  expect(policies).toEqual([]);
  expect(diagnostics[0].message).toContain(message);
});

test("all of a file's problems come at once, in order, and a good document still loads", () => {
  const text = `${HEAD}  rules:\n    - {name: a, status: Redy, when: "1 +"}\n    - {name: b, status: Ready, mesage: x}\n---\n${withRule("")}`;
  const { policies, diagnostics } = parsePolicies(text);
  expect(policies).toHaveLength(1);
  expect(diagnostics).toMatchObject([
    { line: 7, column: 25, message: expect.stringContaining('did you mean "Ready"?') },
    { line: 7, column: 41, code: "cel-syntax" },
    { line: 8, column: 32, message: expect.stringContaining('did you mean "message"?') },
  ]);
});

const aliasBomb = Array.from({ length: 20 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`).join("\n");

test.each([
  ["", "empty"],
  ["# nothing\n---\n", "empty"],
  ["kind: HealthPolicie", 'did you mean "HealthPolicy"?'],
  [withRule("").replace("kready/v1", "kready/v2"), "must be kready/v1"],
  [`a0: &a0 x\n${aliasBomb}`, "limit of 1000"],
  ["a: &a [*a]", "aliases"],
  ["[".repeat(100_000), "limit of 100 levels"],
  ["#".repeat(3_000_000), "larger than the limit"],
])("file %# is refused", (text, message) => {
  expect(problems(text)[0]).toMatchObject({ line: 1, message: expect.stringContaining(message) });
});

test.each([
  [withRule("").replaceAll("\n", "\r"), "lone CR"],
  [`\`\`\`yaml\n${withRule("")}\`\`\`\n`, "code fence"],
  [withRule("").replace(": ", ":\u00a0"), "no-break space"],
])("pasted file %# is refused with its cause", (text, cause) => {
  expect(problems(text)[0].message).toContain(cause);
});

test("a BOM, anchors and merges load as the plain form does", () => {
  const merged = `\ufeff${HEAD}  rules:\n    - &first {name: up, status: Ready}\n    - {<<: *first, name: again}\n`;
  expect(parsePolicies(merged).policies[0].spec.rules[1]).toEqual({ name: "again", status: "Ready" });
});

test("no damage to a file makes loading throw, or report a mistake without its place", () => {
  const text = withRule(
    "      when: >-\n        status.?a.orValue([]).all(x, x > 1)\n      message: \"${kind} é\"\n  variables: {a: '1'}",
  );
  const pieces = fc.constantFrom(..."{}[]:,'\"!&*|>#-?\n\t $\\".split(""), "null", "<<: ", "---\n", "__proto__: ", "");
  const damage = fc.array(fc.tuple(fc.nat(text.length), fc.nat(12), pieces), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(damage, (edits) => {
      const damaged = edits.reduce((now, [at, cut, piece]) => now.slice(0, at) + piece + now.slice(at + cut), text);
      const { policies, diagnostics } = parsePolicies(damaged);
      expect(policies.length + diagnostics.length).toBeGreaterThan(0);
      for (const { line, column } of diagnostics) expect(Math.min(line, column)).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

const withVariables = (count, expression) =>
  `${withRule("")}  variables:\n${Array.from({ length: count }, (_, n) => `    v${n}: ${expression(n)}\n`).join("")}`;
const chained = (n) => (n === 0 ? '"1"' : `variables.v${n - 1} + 1`);

test.each([
  [withVariables(105_000, () => "a"), "variables has more entries than the limit of 1000"],
  [withVariables(101, chained), "variables.v100 ends a chain of definitions that is longer than the limit of 100"],
  [withVariables(2, chained).replace("v1:", "v0:"), "Map keys must be unique"],
])("the variables of file %# are refused", (text, message) => {
  expect(problems(text)).toMatchObject([{ message }]);
});

test.each([
  ["in a Markdown fence", (text) => `\`\`\`yaml\n${text}\`\`\`\n`, "Markdown code fence"],
  ["in a fence of tildes, after some words", (text) => `Save this:\n\n~~~yaml\n${text}~~~\n`, "Markdown code fence"],
  ["in an indented fence", (text) => `\`\`\`\n${text}\`\`\`\n`.replace(/^(?=.)/gm, "  "), "Markdown code fence"],
  ["with lone CRs, after a comment", (text) => `# note\n${text}`.replaceAll("\n", "\r"), "lone CR"],
])("a policy or a gate %s gets one message, which names that", (_name, paste, cause) => {
  const gate =
    'apiVersion: kready/v1\nkind: HealthGate\nmetadata: {name: a}\nspec:\n  checks: [{name: a, tcp: {address: "a:1"}}]\n';
  for (const text of [withRule(""), gate]) {
    expect(problems(text).filter(({ severity }) => severity === "error")).toEqual([]);
    expect(problems(paste(text))).toMatchObject([{ message: expect.stringContaining(cause) }]);
  }
});

test("two policies with no --- between them are told so", () => {
  expect(problems(withRule("") + withRule(""))[0].message).toContain("put --- before it");
});

test("variables at the limits load", () => {
  expect(problems(withVariables(1000, (n) => chained(n % 100 && n)))).toEqual([]);
});
