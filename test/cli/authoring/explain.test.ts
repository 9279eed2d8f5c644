import { expect, test } from "vitest";
import { database, documents, POLICY, policyOf } from "../../support/authoring-fixtures.ts";
import { condition } from "../../support/objects.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const explain = (objects, flags = [], files = {}) =>
  kready(["explain", "--local", "-f", "-", ...flags], {
    cwd: folderWith({ ".kready/database.yaml": POLICY, ...files }),
    input: documents(...objects),
  });

test("it names the policy, its rivals, and each rule with what it read", async () => {
  const match = [{ group: "db.example.com", kind: "Database", when: "has(spec.standby)" }];
  const files = { "standby.yaml": policyOf("standby", { match, extends: "database" }) };
  const object = database({
    phase: "Running",
    ...condition("Ready", "True", { reason: "Up", message: "All is well" }),
  });
  expect(await explain([object], ["-p", "standby.yaml"], files)).toEqual({
    code: 0,
    stderr: "",
    stdout: `database.db.example.com/orders is Ready (Up)
  All is well
  Policies:
    standby (standby.yaml) matches db.example.com/Database: passed over, as its \`when\` is false
    database (.kready/database.yaml) matches db.example.com/Database: chosen
    conventions (builtin) matches */*: outranked
  Rules:
    broken: false
      when isTrue('Broken')
      condition('Broken') = (absent)
      isTrue('Broken') = false
    serving: true, and decides Ready
      when status.?phase.orValue('') == 'Running' && !isFalse('Ready')
      status.?phase = "Running"
      condition('Ready') = True (Up): All is well
      isFalse('Ready') = false
`,
  });
});

test.each([
  [
    { generation: 2 },
    condition("Ready", "True", { observedGeneration: 1 }),
    "A condition is for an earlier generation",
  ],
  [{ deletionTimestamp: "2026-01-01T00:00:00Z" }, {}, "metadata.deletionTimestamp is set"],
])("a guard that overrides a rule is shown: %j", async (metadata, status, guard) => {
  const { code, stdout } = await explain([database({ phase: "Running", ...status }, metadata)]);
  expect(code).toBe(1);
  expect(stdout).toContain("serving: true, but a guard overrides it");
  expect(stdout).toContain(`Guards:\n    ${guard}`);
});

test("guards that are off override nothing", async () => {
  const files = { "loose.yaml": policyOf("loose", { extends: "database", staleness: "ignore" }) };
  const { stdout } = await explain([database({ phase: "Running" })], ["-p", "loose.yaml"], files);
  expect(stdout).toContain("serving (from database): true, and decides Ready");
  expect(stdout).toContain("Staleness is not checked");
});

test("objects of one name each get their own trace", async () => {
  const { code, stdout } = await explain(
    [database({ phase: "Creating" }), database({ phase: "Running" })],
    ["-o", "json"],
  );
  const { kind, resources } = JSON.parse(stdout);
  expect([code, kind]).toEqual([1, "Explanation"]);
  expect(resources.map(({ status, trace }) => [status, trace.rules[1].reads[0].value])).toEqual([
    ["Progressing", "Creating"],
    ["Ready", "Running"],
  ]);
});

test("a rule that stops the others says why, and has() shows nothing of the map it looks in", async () => {
  const rules = [
    { name: "pods", when: "size(related.pods) > 0", status: "Degraded" },
    { name: "typo", when: "has(status.password) && status.phse == 'Running'", status: "Ready" },
  ];
  const related = { pods: { group: "", kind: "Pod", selector: "" } };
  const files = { "p.yaml": policyOf("p", { related, rules }) };
  const { stdout } = await explain([database({ password: "hush" })], ["-p", "p.yaml"], files);
  expect(stdout).toContain("pods: skipped");
  expect(stdout).toContain("typo: stops here, as it reads a field that is absent");
  expect(stdout).toContain("has(status.password) = true\n      status.phse = (absent)");
  expect(stdout).not.toContain("hush");
});

test.each(["text", "json"])("%s shows no Secret data, and text from objects stays text", async (format) => {
  const rules = [{ name: "any", when: "size(self) > 0 && size(metadata) > 0 && self.data.key != ''", status: "Ready" }];
  const files = { "s.yaml": policyOf("secret", { match: [{ group: "", kind: "Secret" }], rules }) };
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "aHVzaA==" };
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "s", annotations }, data: { key: "aHVzaA==" } };
  const loud = "\u001b[2J\u009b\n::error::x ##[error]y";
  const object = database({ phase: loud, ...condition("Broken", "False", { reason: loud }) }, { name: loud });
  const { stdout } = await explain([secret, object], ["-p", "s.yaml", "-o", format], files);
  expect(stdout).toContain("<redacted>");
  expect(stdout).toContain("\\u001b[2J");
  for (const unsafe of ["aHVzaA", "\u001b", "\u009b", "\n::", "##["]) expect(stdout).not.toContain(unsafe);
});

test("it needs a target, and points to --local when there is no cluster", async () => {
  expect(await kready(["explain"])).toMatchObject({ code: 2, stderr: expect.stringContaining("say what to explain") });
  expect(await kready(["explain", "-f", "examples/tutorial/orders.yaml"])).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("--local"),
  });
});
