import { expect, test } from "vitest";
import { database, documents, POLICY, policyOf, testOf } from "../../support/authoring-fixtures.ts";
import { condition } from "../../support/objects.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const RUNNING = database({ phase: "Running" });
const SERVES = { name: "serves", object: RUNNING, expect: { status: "Ready", rule: "serving" } };
const BREAKS = { name: "breaks", object: database(condition("Broken", "True")), expect: { status: "Degraded" } };
const WRONG = { name: "a <b>\u001b[2J", object: database({ phase: "Creating" }), expect: SERVES.expect };
const run = (files, ...args) => kready(["test", ...args], { cwd: folderWith(files) });
const beside = (...cases) => ({ "p/db.yaml": POLICY, "p/db.test.yaml": testOf(...cases) });

test("the catalogue passes, with every rule reached", async () => {
  const { code, stdout } = await kready(["test", "packages/policies/catalog", "--strict"]);
  expect(stdout).toMatch(/^\d{4,} passed, 0 failed\n$/);
  expect(code).toBe(0);
});

test.each([["p"], ["p/db.yaml"], ["p/db.test.yaml"], ["p/db.yaml", "./p/db.test.yaml", "-p", "p"]])(
  "%s finds the test and its policy, once",
  async (...args) => {
    expect(await run(beside(SERVES, BREAKS), ...args)).toEqual({ code: 0, stdout: "2 passed, 0 failed\n", stderr: "" });
  },
);

test("a failure shows expected against actual, and the rules that were tried", async () => {
  const { code, stdout } = await run(beside(SERVES, WRONG), "p");
  expect(code).toBe(1);
  expect(stdout).toContain(`FAIL p/db.test.yaml:5: a <b>\\u001b[2J
  status: expected "Ready", got "Progressing"
  rule: expected "serving", got ""
`);
  expect(stdout).toContain('status.?phase = "Creating"');
  expect(stdout).toContain('p/db.yaml:7: no case reaches rule "broken" of database\n1 passed, 1 failed, 1 rule not');
});

test("a rule that no case reaches fails only under --strict", async () => {
  const loose = await run(beside(SERVES), "p", "-o", "json");
  expect(loose.code).toBe(0);
  expect(JSON.parse(loose.stdout)).toMatchObject({
    passed: 1,
    cases: [{ name: "serves", line: 4, passed: true, actual: { policy: "database" } }],
    unreached: [{ file: "p/db.yaml", line: 7, rule: "broken" }],
  });
  expect(await run(beside(SERVES), "p", "--strict", "-o", "junit")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('tests="2" failures="1"'),
  });
});

test("JUnit has a case for each case, with its text escaped", async () => {
  const { code, stdout } = await run(beside(SERVES, BREAKS, WRONG), "p", "-o", "junit");
  expect(code).toBe(1);
  expect(stdout).toContain('tests="3" failures="1"');
  expect(stdout).toContain(
    'name="a &lt;b&gt;\\u001b[2J">\n      <failure type="Mismatch" message="status: expected &quot;',
  );
});

test("a policy may extend a built-in, one in .kready/ and one from -p", async () => {
  const cases = [SERVES, { ...BREAKS, expect: { status: "Degraded", rule: "broken" } }];
  const files = {
    ".kready/base.yaml": POLICY,
    ".kready/base.test.yaml": "kind: HealthPolicyTest\nthis test is broken: [",
    "shared/middle.yaml": policyOf("middle", { match: undefined, extends: "database" }),
    "p/top.yaml": policyOf("top", { extends: "middle" }),
    "p/top.test.yml": testOf(...cases),
    "q/up.yaml": policyOf("up", { extends: "ready-condition" }),
    "q/up.test.yaml": testOf({ ...SERVES, object: database(condition("Ready", "True")), expect: { status: "Ready" } }),
  };
  expect(await run(files, "p", "-p", "shared")).toMatchObject({ code: 0, stdout: "2 passed, 0 failed\n" });
  expect(await run(files, "q")).toMatchObject({ code: 0, stdout: "1 passed, 0 failed\n" });
  expect(await run(files, "p")).toMatchObject({ code: 2, stderr: expect.stringContaining('no policy "middle"') });
});

test("the fallback cannot pass a test in the place of a policy whose match has a slip", async () => {
  const files = {
    ...beside({ ...SERVES, expect: { status: "Ready" } }),
    "p/db.yaml": POLICY.replace("Database}", "Databse}"),
  };
  expect(await run(files, "p")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('policy: expected "database", got "conventions (builtin)"'),
  });
});

test("a case's file is relative to the test, and holds one object", async () => {
  const files = (...names) => ({
    ...beside(...names.map((file) => ({ name: file, file, expect: SERVES.expect }))),
    "p/samples/up.json": JSON.stringify(RUNNING),
    "p/two.yaml": documents(RUNNING, RUNNING),
    "p/bad.yaml": "kind: Database\n",
  });
  expect((await run(files("samples/up.json"), "p")).code).toBe(0);
  expect(await run(files("no.yaml", "two.yaml", "bad.yaml"), "p")).toEqual({
    code: 2,
    stdout: "",
    stderr: `p/db.test.yaml:4:5: no.yaml: no such file or folder
p/db.test.yaml:5:5: two.yaml: holds 2 objects, and a case judges one
p/bad.yaml:1:1: the object has no apiVersion
`,
  });
});

test.each([
  ["a policy alone", { "p/db.yaml": POLICY }, 1, "there are no cases in p"],
  ["no policy files", { "p/notes.txt": "" }, 1, "there are no cases in p"],
  ["no such path", {}, 2, "p: no such file"],
  ["a broken policy", { ...beside(SERVES), "p/db.yaml": POLICY.replace("isTrue", "isTru") }, 2, "p/db.yaml:7:"],
  ["a broken test", beside({ ...SERVES, expect: { status: "Redy" } }), 2, "p/db.test.yaml:4:"],
])("%s never passes", async (_, files, code, said) => {
  expect(await run(files, "p")).toMatchObject({ code, stderr: expect.stringContaining(said) });
});

test("steps follow one object, and a failure names its step and line", async () => {
  const text = `apiVersion: kready/v1
kind: HealthPolicyTest
cases:
  - name: it breaks
    object: ${JSON.stringify(RUNNING)}
    steps:
      - {expect: {status: Ready}}
      - {patch: {status: {conditions: [{type: Broken, status: "True"}]}}, expect: {status: Degraded}}
      - {now: "2026-01-01T01:00:00Z", expect: {status: Degraded}}
      - {name: it is mended, patch: {status: {conditions: null}}, expect: {status: Failed}}
`;
  const { code, stdout } = await run({ "p/db.yaml": POLICY, "p/db.test.yaml": text }, "p");
  expect(stdout).toContain(
    'FAIL p/db.test.yaml:10: it breaks, step 4: it is mended\n  status: expected "Failed", got "Ready"',
  );
  expect([code, stdout]).toEqual([1, expect.stringContaining("3 passed, 1 failed")]);
});

const step = (now) => ({ now, object: RUNNING, expect: SERVES.expect });
test.each([
  [{ steps: [{ expect: SERVES.expect }] }, 'the first step needs an "object"'],
  [{ steps: [step()], expect: SERVES.expect }, 'either "expect" or "steps"'],
  [{ steps: [step("2026-01-02T00:00:00Z"), step("2026-01-01T00:00:00Z")] }, "earlier than in the step before"],
])("steps that make no sense are refused: %#", async (fields, message) => {
  const stderr = expect.stringContaining(message);
  expect(await run(beside({ name: "odd", ...fields }), "p")).toMatchObject({ code: 2, stderr });
});
