import { expect, test } from "vitest";
import { createEngine, parsePolicies } from "../index.ts";

const document = (spec, kind = "A", name = kind) =>
  JSON.stringify({
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name },
    spec: { match: [{ group: "a.io", kind }], ...spec },
  });
function engineOf(...texts) {
  const loaded = texts.map((text) => parsePolicies(text));
  expect(loaded.flatMap(({ diagnostics }) => diagnostics)).toEqual([]);
  return createEngine({ layers: loaded.map(({ policies }) => policies) });
}
const object = (status, metadata = {}, kind = "A") => ({
  apiVersion: "a.io/v1",
  kind,
  metadata: { name: "a", uid: "1", ...metadata },
  status,
});
const READY = [{ name: "ready", status: "Ready" }];
const reasons = ({ warnings = [] }) => warnings.map(({ reason }) => reason);

test("`is` compares the word, with `when`, and the default message serves rules without one", () => {
  const engine = engineOf(
    document({
      word: "status.phase",
      message: "${firstOf(status.?error, status.?note, 'It is ' + word)}",
      rules: [
        { name: "up", is: "Up", when: "!has(status.error) // a note", status: "Ready", message: "Fine" },
        { name: "down", is: ["Up", "Down"], status: "Failed" },
        { name: "blank", is: "", status: "Progressing" },
      ],
    }),
  );
  const judge = (status) => ["rule", "message"].map((key) => engine.evaluate(object(status))[key]);
  expect(judge({ phase: "Up" })).toEqual(["up", "Fine"]);
  expect(judge({ phase: "Up", error: "", note: "n" })).toEqual(["down", "n"]);
  expect(judge({ phase: "Down" })).toEqual(["down", "It is Down"]);
  expect(judge({})).toEqual(["blank", "It is"]);
});

test("`is` without a word is a mistake, also through `extends`", () => {
  const rules = [{ name: "up", is: "Up", status: "Ready" }];
  expect(parsePolicies(document({ rules })).diagnostics).toMatchObject([{ code: "missing-key" }]);
  const child = engineOf(document({ rules: READY }), document({ extends: "A", rules }));
  expect(child.diagnostics).toMatchObject([{ code: "unknown-variable" }]);
});

test("`staleness: ready` lets an error through a stale status, and no Ready", () => {
  const rules = [{ name: "broken", when: "isFalse('Ready')", status: "Degraded" }, ...READY];
  const engine = engineOf(document({ staleness: "ready", rules }));
  const at = (status) =>
    engine.evaluate(
      object(
        { observedGeneration: 1, conditions: [{ type: "Ready", status, observedGeneration: 1 }] },
        { generation: 2 },
      ),
    );
  expect(at("False").status).toBe("Degraded");
  expect(at("True")).toMatchObject({ status: "Progressing", reason: "Stale" });
});

test("warnings are inherited, replaced by name, skipped on an absent field and silenced by the annotation", () => {
  const warning = (name, when) => ({ name, when });
  const engine = engineOf(
    document({ rules: READY, warnings: [warning("one", true), warning("two", true), warning("gone", "status.x > 1")] }),
    document({ extends: "A", warnings: [warning("two", false), warning("broken", "1 / 0 > 1")] }),
  );
  expect(engine.evaluate(object({}))).toMatchObject({ status: "Ready" });
  expect(reasons(engine.evaluate(object({})))).toEqual(["One", "RuleError"]);
  const silenced = object({}, { annotations: { "kready/ignore-warnings": "Other, One" } });
  expect(reasons(engine.evaluate(silenced))).toEqual(["RuleError"]);
});

test("what only a warning waits for, or cannot read, leaves the status alone", () => {
  const related = { parts: { group: "a.io", kind: "B", selector: "" } };
  const engine = engineOf(
    document({ related, rules: READY, warnings: [{ name: "none", when: "size(related.parts) == 0" }] }),
  );
  const judge = (answer) => engine.evaluate(object({}), { related: () => answer });
  expect(reasons(judge([]))).toEqual(["None"]);
  expect(judge("pending")).toMatchObject({ status: "Ready", warningsPending: true, wanted: [{ forWarnings: true }] });
  expect([judge("pending").pending, judge(undefined).unavailable, reasons(judge(undefined))]).toEqual([
    undefined,
    undefined,
    [],
  ]);
});

test("`required: cluster` is Unknown in a cluster, and Ready with a warning from a file", () => {
  const related = { parts: { group: "a.io", kind: "B", selector: "", required: "cluster" } };
  const rules = [{ name: "busy", when: "size(related.parts) > 0", status: "Progressing" }, ...READY];
  const engine = engineOf(document({ related, rules }));
  expect(engine.evaluate(object({}), { related: () => undefined }).status).toBe("Unknown");
  expect(engine.evaluate(object({}))).toMatchObject({ status: "Ready", warnings: [{ reason: "NotChecked" }] });
});

test("owned parts pass on their warnings and their provisional Ready", () => {
  const parts = { group: "a.io", kind: "B", fieldSelector: "status.kept=yes", ownedBy: "self", passOn: true };
  const engine = engineOf(
    document({ related: { parts }, rules: READY }),
    document(
      {
        rules: READY,
        warnings: [{ name: "odd", when: true }],
        provisional: { since: "status.at", atLeast: "duration('20s')" },
      },
      "B",
    ),
  );
  const at = "2026-01-01T00:00:00Z";
  const part = (name, uid, kept) =>
    object({ kept, at }, { name, uid: name, ownerReferences: [{ name: "a", uid }] }, "B");
  const others = [part("mine", "1", "yes"), part("theirs", "2", "yes"), part("dropped", "1", "no")];
  expect(engine.evaluate(object({}), { related: () => others, provisional: true })).toMatchObject({
    warnings: [{ reason: "Odd", message: "b.a.io/mine: Odd" }],
    provisional: [{ since: at, atLeast: 20_000 }],
  });
});

test("a gate given to parsePolicies is pointed out", () => {
  const gate =
    "{apiVersion: kready/v1, kind: HealthGate, metadata: {name: g}, spec: {checks: [{name: api, apiServer: {}}]}}";
  expect(parsePolicies(gate).diagnostics).toMatchObject([{ code: "gate-left-out", line: 1 }]);
});

test("without the time, a warning and a rule that says so are skipped, and any other rule is Unknown", () => {
  const when = "now > timestamp('2020-01-01T00:00:00Z')";
  const judge = (skipWithoutTime, options) =>
    engineOf(
      document({
        rules: [{ name: "late", when, skipWithoutTime, status: "Degraded" }, ...READY],
        warnings: [{ name: "old", when }],
      }),
    ).evaluate(object({}), options);
  expect([judge(true).status, reasons(judge(true)), judge(false).status]).toEqual(["Ready", [], "Unknown"]);
  expect(judge(true, { now: new Date("2026-01-01") }).status).toBe("Degraded");
});

test("a rule that is always true may not hide inherited rules, but may follow a base that has none", () => {
  const over = (base) =>
    engineOf(document({ ...base, match: undefined }, "A", "base"), document({ extends: "base", rules: READY }));
  expect(over({ rules: READY }).diagnostics).toMatchObject([{ code: "catch-all", line: 1 }]);
  expect(over({ variables: { a: "1" } }).diagnostics).toEqual([]);
});

test("a field beside the rules comes from the best policy that has it", () => {
  const engine = engineOf(
    document({ rules: READY, replacedWhen: "status.phase == 'Gone'", supersedes: "item.kind == 'B'" }),
    document({ rules: READY, supersedes: "item.kind == 1 / 0" }),
  );
  const read = (status, field) => engine.read(object(status), field, { item: { kind: "B" } });
  expect([read({ phase: "Gone" }, "replacedWhen"), read({}, "replacedWhen"), read({}, "explain.logs")]).toEqual([
    { value: true },
    {},
    undefined,
  ]);
  expect(read({}, "supersedes")).toEqual({ error: expect.stringContaining("could not run") });
});
