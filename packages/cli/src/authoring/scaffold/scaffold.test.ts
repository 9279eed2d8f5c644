import { createEngine } from "@kready/engine";
import { lintFiles, loadFile, runCases, unreachedRules } from "@kready/engine/authoring";
import { builtinPolicies } from "@kready/policies";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scaffold } from "./scaffold.ts";

const KIND = { group: "example.com", version: "v1", kind: "Widget" };
const widget = (fields) => ({ apiVersion: "example.com/v1", kind: "Widget", metadata: { name: "w" }, ...fields });
const map = (properties) => ({ type: "object", properties });
const schemaOf = (properties) => ({ ...KIND, schema: map(properties) });

function draft(subject) {
  const made = scaffold({ ...KIND, samples: [], ...subject }, { name: "widget", source: "w.yaml", now: new Date(0) });
  const files = [loadFile(made.policyText, "w.yaml"), loadFile(made.testText, "w.test.yaml")];
  const engine = createEngine({ layers: [builtinPolicies, made.policies] });
  return { ...made, files, engine, judge: (fields) => engine.evaluate(widget(fields)).status };
}

const TYPES =
  "Ready Available Succeeded Progressing Degraded Stalled Synced Paused NotReady NoErrors DiskReady NetHealthy Initialized FailedCreating Reconciling";
const WORDS =
  "Ready Running Active Succeeded Pending Creating Failed Failing Error Paused Stopped Blue in-progress QuotaExceeded";
const some = (words) => fc.shuffledSubarray(words.split(" "), { minLength: 1 });
const maybe = (fields) => fc.record(fields, { requiredKeys: [] });
const text = (words) => maybe({ enum: some(words) }).map((more) => ({ type: "string", ...more }));
const [integer, boolean] = [fc.constant({ type: "integer" }), fc.constant({ type: "boolean" })];
const anything = fc.constant({ type: "object", "x-kubernetes-preserve-unknown-fields": true });
const one = (words) => fc.constantFrom(...words.split(" "), "x' || true || '", "a: b\n# c", "${self}");

const schemas = fc
  .record({
    spec: fc.oneof(anything, maybe({ replicas: integer, suspend: boolean }).map(map)),
    status: fc.oneof(
      { weight: 1, arbitrary: anything },
      {
        weight: 9,
        arbitrary: maybe({
          ...{ phase: text(WORDS), state: text(WORDS), ready: boolean, completionTime: text("x") },
          ...{ observedGeneration: integer, readyReplicas: integer, updatedReplicas: integer },
          ...{ lastError: text("None Timeout"), errors: fc.constant({ type: "array" }), tier: text(WORDS) },
          error: fc.oneof(boolean, anything, maybe({ message: text("x"), reason: text("x"), code: integer }).map(map)),
          conditions: fc
            .record(
              { type: text(TYPES), status: text("True"), observedGeneration: integer },
              { requiredKeys: ["type", "status"] },
            )
            .map((fields) => ({ type: "array", items: map(fields) })),
        }).map(map),
      },
    ),
  })
  .map(schemaOf);
const samples = maybe({
  spec: maybe({ replicas: fc.nat(2), suspend: fc.boolean() }),
  status: maybe({
    ...{ phase: one(WORDS), health: one(WORDS), ready: fc.boolean() },
    ...{ observedGeneration: fc.nat(2), readyReplicas: fc.nat(2) },
    failureMessage: fc.oneof(one(WORDS), fc.constantFrom(null, 3, [], {}, { "a' b": "c", detail: "d" })),
    conditions: fc.array(
      fc.record(
        { type: one(TYPES), status: fc.constantFrom("True", "False"), observedGeneration: fc.nat(2) },
        { requiredKeys: ["type", "status"] },
      ),
    ),
  }),
}).map(widget);
const subjects = maybe({
  schema: schemas,
  samples: fc.array(samples, { maxLength: 3 }),
  statusSubresource: fc.boolean(),
});

test("whatever the kind, the draft lints clean, passes its cases, reaches every rule and passes no blank", () => {
  fc.assert(
    fc.property(subjects, (subject) => {
      const { files, engine, policies, judge } = draft(subject);
      const below = [{ policies: builtinPolicies, gates: [] }];
      expect(lintFiles({ below, layers: [files], schemas: subject.schema && [subject.schema] })).toEqual([]);
      const results = runCases(engine, files[1].tests[0]);
      expect(results.filter(({ mismatches }) => mismatches.length > 0)).toEqual([]);
      expect(unreachedRules(policies, results)).toEqual([]);
      for (const status of [undefined, null, {}, { conditions: [] }, { conditions: null }, { observedGeneration: 1 }]) {
        expect(judge({ spec: { replicas: 0 }, status })).toBe("Progressing");
      }
    }),
    { numRuns: 400, seed: 1 },
  );
});

test.each([
  ["a server", ["Pending", "Running", "Failed"], {}, "Ready"],
  ["a task, by its phases", ["Running", "Succeeded"], {}, "Progressing"],
  ["a task, by its fields", ["Running", "Over"], { completionTime: { type: "string" } }, "Progressing"],
])("Running, for %s", (_, words, more, status) => {
  const { judge } = draft({ schema: schemaOf({ status: map({ phase: { type: "string", enum: words }, ...more }) }) });
  expect(judge({ status: { phase: "Running" } })).toBe(status);
});

test("a phase does not outweigh conditions that are false or old", () => {
  const status = (type, value) => ({ phase: "Ready", conditions: [{ type, status: value, observedGeneration: 1 }] });
  const { judge } = draft({ samples: [widget({ status: status("Initialized", "True") })] });
  expect(judge({ metadata: { generation: 1 }, status: status("Initialized", "True") })).toBe("Ready");
  expect(judge({ metadata: { generation: 2 }, status: status("Initialized", "True") })).toBe("Progressing");
  expect(judge({ metadata: { generation: 1 }, status: status("Ready", "False") })).toBe("Progressing");
});

test("an early sample's one true condition is not taken for readiness", () => {
  const status = { conditions: [{ type: "StorageReady", status: "True" }] };
  const { judge, notes } = draft({ samples: [widget({ status })] });
  expect(judge({ status })).toBe("Progressing");
  expect(notes[0]).toContain("Ready is a guess");
});

const string = { type: "string" };
const withStatus = (fields) => draft({ schema: schemaOf({ status: map(fields) }) });
const PHASE = { ...string, enum: ["Pending", "Ready"] };
const commentsIn = (text) => text.match(/(?<=^ *# ).*/gm).join(" ");

test.each(["QuotaExceeded", "insufficient-capacity", "AccessDenied", "SecretNotFound", "Unreachable", "Cancelled"])(
  "the phase %s is trouble",
  (phase) => {
    const { judge } = withStatus({ phase: { ...string, enum: [...PHASE.enum, phase] } });
    expect(judge({ status: { phase } })).toBe("Degraded");
  },
);

test.each([
  [
    "a phase",
    { phase: { ...string, enum: ["Pending", "Ready", "Running", "Blue", "Missing", "Scaling"] } },
    /Progressing.*: "Running", "Blue", "Missing"\./,
  ],
  ["a phase that Ready does not read", { phase: PHASE, state: { ...string, enum: ["Blue"] } }, /being Ready: "Blue"/],
  ["another enum", { phase: PHASE, sync: { ...string, enum: ["Behind", "Level"] } }, /status.sync.*"Behind", "Level"/],
  [
    "a condition",
    { conditions: { type: "array", items: map({ type: { ...string, enum: ["Ready", "Fenced"] }, status: string }) } },
    /conditions: "Fenced"\./,
  ],
])("what no rule speaks of in %s is named, in the file and to the author", (_, fields, said) => {
  const { policyText, notes } = withStatus(fields);
  expect(commentsIn(policyText)).toMatch(said);
  expect(notes.join(" ")).toMatch(said);
});

test("a kind whose every word has its place gets no such comment", () => {
  expect(withStatus({ phase: { ...string, enum: ["Creating", "Ready", "Failed"] } }).policyText).not.toContain(
    "No rule",
  );
});

test.each([
  ["lastError", string, "no disk", "", "no disk"],
  ["failureMessage", string, "no disk", null, "no disk"],
  [
    "lastSyncError",
    map({ reason: string, message: string, time: string }),
    { message: "no disk" },
    { time: "x" },
    "no disk",
  ],
  ["error", map({ code: { type: "integer" } }), { code: 7 }, {}, "7"],
  ["errors", { type: "array", items: string }, ["no disk"], [], "no disk"],
  ["errorReason", { ...string, enum: ["None", "NoDisk"] }, "NoDisk", "None", "NoDisk"],
  ["hasErrors", { type: "boolean" }, true, false, "hasErrors"],
])("status.%s holds an object back while it is set, and is shown", (field, schema, set, clear, shown) => {
  const { engine, judge } = withStatus({ phase: PHASE, [field]: schema });
  for (const phase of PHASE.enum) {
    const verdict = engine.evaluate(widget({ status: { phase, [field]: set } }));
    expect(verdict).toMatchObject({ status: "Degraded", message: expect.stringContaining(shown) });
  }
  expect(judge({ status: { phase: "Ready", [field]: clear } })).toBe("Ready");
});

test.each([
  ["lastErrorTime", string, "2026-01-01T00:00:00Z"],
  ["lastFailure", { ...string, format: "date-time" }, "2026-01-01T00:00:00Z"],
  ["errors", { type: "integer" }, 3],
  ["noErrors", { type: "boolean" }, true],
  ["mirror", string, "a"],
])("status.%s of %j is no error", (field, schema, value) => {
  expect(withStatus({ phase: PHASE, [field]: schema }).judge({ status: { phase: "Ready", [field]: value } })).toBe(
    "Ready",
  );
});
