import { describe, expect, test } from "vitest";
import { loadFile } from "../../load/load-file.ts";
import { lintFiles } from "./lint-files.ts";

const object = (properties, required = []) => ({ type: "object", properties, required });
const [string, integer] = [{ type: "string" }, { type: "integer" }];
const schema = object({
  spec: object({ size: integer, tier: { ...string, default: "small" }, mode: string }, ["size"]),
  status: object({
    readyInstances: integer,
    phase: { ...string, enum: ["Creating", "Running"] },
    port: { "x-kubernetes-int-or-string": true },
    extra: { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    backup: object({ state: string }),
    zones: { type: "object", additionalProperties: object({ up: integer }, ["up"]) },
    conditions: {
      type: "array",
      items: object({ type: { ...string, enum: ["Ready"] }, status: string }, ["type", "status"]),
    },
  }),
});
const database = { group: "db.example.com", version: "v1", kind: "Database", schema };

function lint(spec, schemas = [database]) {
  const match = [{ group: "db.example.com", kind: "Database" }];
  const policy = { apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name: "db" }, spec: { match, ...spec } };
  return lintFiles({
    below: [],
    layers: [[loadFile(JSON.stringify(policy), "db.yaml")]],
    schemas: schemas ?? undefined,
  });
}
const rules = (...whens) => whens.map((when, index) => ({ name: `r${index}`, when, status: "Ready" }));
const codes = (spec, schemas) => lint(spec, schemas).map(({ code }) => code);

describe.each([
  ["with a CRD", [database]],
  ["without one", null],
])("an optional that is compared, %s,", (_, schemas) => {
  const variables = { phase: "status.?phase", wanted: "['Running']" };
  const found = (spec) =>
    lint({ variables, rules: rules("true"), ...spec }, schemas)
      .filter(({ code }) => code === "optional-compared")
      .map(({ severity }) => severity);

  test.each([
    "status.?phase == 'Running'",
    "status.?phase != 'Running'",
    "'Running' == status.?phase",
    "status.?phase == null",
    "status.?readyInstances >= spec.size",
    "spec.size == status.?readyInstances",
    "spec.?mode.orValue('') != status.?phase",
    "status.?backup.state == 'a'",
    "metadata.?labels[?'tier'] == 'a'",
    "status.?phase.or(spec.?mode) == 'a'",
    "(spec.size > 0 ? status.?phase : spec.?mode) == 'a'",
    "status.?conditions.orValue([]).exists(c, c.?type == 'Ready')",
    "status.?phase in ['Creating', 'Running']",
    "!(status.?phase in variables.wanted)",
    "status.?phase in metadata.?finalizers.orValue([])",
    "'a' in metadata.?finalizers",
    "'Running' in [status.?phase]",
    "variables.phase == 'Running'",
  ])("is an error in %s", (when) => {
    expect(found({ rules: rules(when) })).toEqual(["error"]);
  });

  test.each([
    ["a variable", { variables: { up: "status.?phase == 'Running'" } }],
    [
      "a message",
      { rules: [{ name: "r", status: "Ready", message: "$" + "{status.?phase == 'Running' ? 'a' : 'b'}" }] },
    ],
    ["a warning", { warnings: [{ name: "w", when: "status.?phase != 'Running'" }] }],
    ["a match", { match: [{ group: "db.example.com", kind: "Database", when: "spec.?mode == 'a'" }] }],
    ["a where", { related: { pods: { group: "", kind: "Pod", selector: "", where: "item.?spec.nodeName == 'a'" } } }],
  ])("is an error in %s", (_, spec) => {
    expect(found(spec)).toEqual(["error"]);
  });

  test.each([
    "status.?phase == spec.?mode",
    "status.?phase == optional.of('Running')",
    "status.?phase != optional.none()",
    "status.?phase in [spec.?mode]",
    "'Running' in [?status.?phase]",
    "status.?phase.or(spec.?mode).orValue('') in variables.wanted",
  ])("is right in %s", (when) => {
    expect(found({ rules: rules(when) })).toEqual([]);
  });
});

describe("a when", () => {
  test.each([
    ["status.?readyInstance.orValue(0) > 0", "unknown-field", 'did you mean "readyInstances"?'],
    ["has(self.staus)", "unknown-field", 'did you mean "status"?'],
    ["has(metadata.lables)", "unknown-field", 'did you mean "labels"?'],
    ["status.?conditions.orValue([]).exists(c, c.typ == 'Ready')", "unknown-field", "status.conditions[] has no"],
    ["cel.bind(b, status.?backup.orValue({}), has(b.stat))", "unknown-field", 'did you mean "state"?'],
    ["status.?zones['a'].upp.orValue(0) > 0", "unknown-field", 'did you mean "up"?'],
    ["has(spec.size.count)", "unknown-field", "spec.size is a number"],
    ["status.?phase.orValue('') == 'Runing'", "not-in-enum", 'did you mean "Running"?'],
    ["status.?phase.orValue('') in ['Running', 'Up']", "not-in-enum", 'never "Up"'],
    ["isTrue('Redy')", "not-in-enum", 'did you mean "Ready"?'],
    ["condition('Ready').status == 'true'", "not-in-enum", 'did you mean "True"?'],
    ["condition('Ready').status == true", "type-mismatch", "condition().status is a string"],
    ["condition('Ready').reson == 'Up'", "unknown-field", 'did you mean "reason"?'],
    ["statusOf(self) == 'Degarded'", "not-in-enum", 'did you mean "Degraded"?'],
    ["since('Ready') > 300", "type-mismatch", "is a duration, but it is compared with a number"],
    ["spec.size == '3'", "type-mismatch", "spec.size is a number, but it is compared with a string"],
    ["2 < spec.tier", "type-mismatch", "spec.tier is a string"],
    ["spec.size", "type-mismatch", "must give true or false"],
    ["status.?phase == 'Running'", "optional-compared", "orValue"],
    ["status.readyInstances > 0", "unguarded-field", "status.readyInstances may be absent"],
    ["has(status.readyInstances) || status.readyInstances > 0", "unguarded-field", "may be absent"],
    ["has(status.backup.state)", "unguarded-field", "status.backup may be absent"],
    ["status.?conditions.orValue([]).filter(c, c.type == 'Ready').all(c, c.status == 'True')", "vacuous-all", "absent"],
  ])("%s is %s", (when, code, message) => {
    expect(lint({ rules: rules(when) })).toMatchObject([{ code, message: expect.stringContaining(message) }]);
  });

  test.each([
    "spec.size > 0 && spec.tier == 'small' && metadata.name != ''",
    "has(status.readyInstances) && status.readyInstances >= spec.size",
    "!has(spec.mode) || spec.mode == 'a'",
    "has(spec.mode) ? spec.mode == 'a' : false",
    "'mode' in spec && spec.mode == 'a'",
    "status.?backup.state.hasValue() && status.backup.state == 'a'",
    "status.?backup.state.orValue('') == 'a' && size(status.backup) > 0",
    "status.?extra.anything.at.all.orValue(1) == 1",
    "status.?port.orValue(0) == 'http'",
    "condition('Ready').status == 'Degraded' && condition('Ready').reason != '' && since('Ready') > duration('1m')",
    "status.?phase.orValue('none') in ['none', '', 'Running']",
    "has(status.conditions) && status.conditions.exists(c, c.type == 'Ready') && status.conditions.filter(c, c.type == 'Ready').all(c, c.status == 'True')",
  ])("%s is clean", (when) => {
    expect(lint({ rules: rules(when) })).toEqual([]);
  });
});

test("an earlier rule guards a field, and so does the reader of a variable", () => {
  expect(codes({ rules: rules("!has(spec.mode)", "spec.mode == 'a'") })).toEqual([]);
  const variables = { mode: "spec.mode" };
  expect(codes({ variables, rules: rules("has(spec.mode) && variables.mode == 'a'") })).toEqual([]);
  expect(codes({ variables, rules: rules("variables.mode == 1") }).sort()).toEqual([
    "type-mismatch",
    "unguarded-field",
  ]);
});

test("messages and related objects are checked too", () => {
  const related = { peers: { group: "db.example.com", kind: "Database", selector: "", where: "has(item.spek)" } };
  const rule = { ...rules("related.peers.exists(p, has(p.statu))")[0], message: "${status.phas} ${status.phase}" };
  expect(codes({ related, rules: [rule] })).toEqual(["unknown-field", "unknown-field", "unknown-field"]);
});

test("a field of one version is no mistake, and a kind without a schema is pointed out", () => {
  const older = { ...database, version: "v1beta1", schema: object({ status: object({ ready: integer }) }) };
  expect(codes({ rules: rules("has(status.ready)") }, [database, older])).toEqual([]);
  expect(codes({ rules: rules("has(status.ready)") }, [{ ...database, kind: "Databases" }])).toEqual(["no-schema"]);
});

test.each([
  [[undefined, "isTrue('A')"], true],
  [["isTrue('A')", 'isTrue("A") && isTrue("B")'], true],
  [["isTrue('A') || isTrue('B')", "isTrue('B')"], true],
  [["isTrue('A')", "false"], true],
  [["isTrue('A') && isTrue('B')", "isTrue('A')"], false],
  [["isTrue('A')", "isTrue('A') || isTrue('B')"], false],
])("after %j the second rule is unreachable: %s", (whens, unreachable) => {
  expect(codes({ rules: rules(...whens) }, null)).toEqual(unreachable ? ["unreachable-rule"] : []);
});

test("a policy whose only Ready rule cannot be reached can never be Ready", () => {
  const found = codes({ rules: [{ name: "wait", status: "Progressing" }, ...rules("isTrue('Ready')")] }, null);
  expect(found).toEqual(["never-ready", "unreachable-rule"]);
});

test.each([
  [{ when: "params.strict == 'true'" }, ["type-mismatch"]],
  [{ when: "params.mode == 'of'" }, ["not-in-enum"]],
  [{ when: "checks.api.state == 'pased'" }, ["not-in-enum"]],
  [{ when: "params.strict && checks.api.state == 'passed' && params.mode != 'off'" }, []],
  [{ require: "ready == total" }, ["passes-empty"]],
  [{ require: "objects.all(o, isTrue(o, 'Up'))", resources: { type: "pods", names: ["a"] } }, ["passes-empty"]],
  [{ require: "ready == total", resources: { type: "pods", names: ["a"] } }, []],
  [{ require: "total == 0", resources: { type: "pods", allowEmpty: true } }, []],
  [{ require: "ready >= params.workers" }, []],
  [{ failWhen: "params.mode == 'of'" }, ["not-in-enum"]],
  [{ failWhen: "total > 9", optional: true }, ["never-fails"]],
])("a gate's check with %j has the findings %j", (fields, expected) => {
  const params = {
    strict: { type: "bool", default: true },
    mode: { type: "string", enum: ["on", "off"] },
    workers: { type: "int", default: 2 },
  };
  const checks = [
    { name: "api", apiServer: {} },
    { name: "pods", resources: { type: "pods" }, ...fields },
  ];
  const gate = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec: { params, checks } };
  const findings = lintFiles({ below: [], layers: [[loadFile(JSON.stringify(gate), "g.yaml")]] });
  expect(findings.map(({ code }) => code)).toEqual(expected);
});

test("in a policy for several kinds, a word of `is` is wrong only if none of them has it", () => {
  const backup = { ...database, kind: "Backup", schema: object({ status: object({ phase: { enum: ["Done"] } }) }) };
  const match = ["Database", "Backup"].map((kind) => ({ group: "db.example.com", kind }));
  const spec = {
    match,
    word: "status.?phase",
    rules: [{ name: "up", is: ["Running", "Done", "Up"], status: "Ready" }],
  };
  expect(lint(spec, [database, backup])).toMatchObject([{ message: expect.stringContaining('never "Up"') }]);
});

describe("what a policy inherits", () => {
  const fileOf = (name, spec) =>
    loadFile(JSON.stringify({ apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name }, spec }), name);
  const root = fileOf("root", {
    word: "status.?phase",
    variables: { phase: "status.?phase", backup: "status.?backup.orValue({})", slip: "status.?phase == 'a'" },
    related: { peers: { group: "db.example.com", kind: "Database", selector: "" } },
  });
  const base = fileOf("base", { extends: "root", variables: { same: "variables.phase" } });
  function found(spec, schemas) {
    const own = fileOf("own", { extends: "base", match: [{ group: "db.example.com", kind: "Database" }], ...spec });
    const below = [{ policies: [...root.policies, ...base.policies], gates: [] }];
    return lintFiles({ below, layers: [[own]], schemas }).map(({ source, code }) => `${source} ${code}`);
  }

  test.each([
    [{ rules: rules("variables.phase == 'Running'") }, "optional-compared"],
    [{ rules: rules("variables.same != 'Running'") }, "optional-compared"],
    [{ rules: rules("variables.phase") }, "type-mismatch"],
    [{ variables: { phase: "variables.phase" }, rules: rules("variables.phase == 'Running'") }, "optional-compared"],
  ])("is known with no schema: %j", (spec, code) => {
    expect(found(spec)).toEqual([`own ${code}`]);
  });

  test.each([
    [{ rules: rules("has(variables.backup.stat)") }, "unknown-field"],
    [{ rules: rules("related.peers.exists(peer, has(peer.spc))") }, "unknown-field"],
    [{ rules: [{ name: "up", is: "Runing", status: "Ready" }] }, "not-in-enum"],
  ])("is held to the schema: %j", (spec, code) => {
    expect(found(spec, [database])).toEqual([`own ${code}`]);
  });

  test("gives way to its own names, and the base's slips are not its own", () => {
    const variables = { phase: "variables.phase.orValue('')" };
    expect(found({ variables, rules: rules("variables.phase == 'Running' && variables.slip") }, [database])).toEqual(
      [],
    );
  });
});
