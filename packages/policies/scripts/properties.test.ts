import { STATUSES } from "@kready/basics";
import { createEngine } from "@kready/engine";
import { runCases } from "@kready/engine/authoring";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCatalog } from "./read-catalog.ts";

const files = readCatalog(() => true);
const policies = files.flatMap((file) => file.policies);
const engine = createEngine({ layers: [policies] });
const cases = files.flatMap((file) => file.tests).flatMap((each) => each.cases);
const now = new Date("2026-01-01T00:00:00Z");

/** A copy of `value` in which whatever `steps` lead to is `replacement`. */
function replaced(value, [step, ...rest], replacement) {
  const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
  if (step === undefined || keys.length === 0) return replacement;
  const key = keys[step % keys.length];
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

test("no JSON value, alone or inside a real object, makes evaluate throw or give a broken verdict", () => {
  const sample = fc.constantFrom(...cases.map((each) => each.object));
  fc.assert(
    fc.property(sample, fc.array(fc.nat(), { maxLength: 5 }), fc.jsonValue({ maxDepth: 3 }), (object, steps, junk) => {
      const verdict = engine.evaluate(replaced(object, steps, junk), {
        now,
        trace: true,
        related: () => [junk, object],
      });
      expect(STATUSES).toContain(verdict.status);
      expect(verdict.reason).not.toBe("");
      expect(verdict.message).not.toMatch(/^$|could not be judged/);
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test("the short way to Ready in conventions changes no verdict", () => {
  const conventions = policies.find(({ metadata }) => metadata.name === "conventions");
  const bases = policies.filter(({ spec }) => !spec.match);
  const engineWith = (rules) =>
    createEngine({ layers: [[...bases, { ...conventions, spec: { ...conventions.spec, rules } }]] });
  const [short, long] = [conventions.spec.rules, conventions.spec.rules.slice(1)].map(engineWith);
  const ready = { type: "Ready", status: "True", lastTransitionTime: "2025-01-01T00:00:00Z" };
  const withReady = ({ status, ...object }, keep) => ({
    ...object,
    status: {
      ...(keep.fields && status),
      conditions: [...[(keep.conditions && status?.conditions) || []].flat(), ready],
    },
  });
  const objects = cases.flatMap(({ object }) => [
    object,
    ...[{}, { fields: true }, { conditions: true }].map((keep) => withReady(object, keep)),
    { ...object, status: undefined, conditions: withReady(object, { conditions: true }).status.conditions },
  ]);
  objects.push({ kind: "Widget", status: { conditions: [ready], observedGeneration: [{ phase: "Failed" }] } });
  let shortened = 0;
  for (const object of objects) {
    const [{ rule, ...verdict }, { rule: longRule, ...expected }] = [short, long].map((each) =>
      each.evaluate(object, { now, provisional: true }),
    );
    if (rule !== longRule) shortened++;
    if (JSON.stringify(verdict) !== JSON.stringify(expected)) expect(verdict, JSON.stringify(object)).toEqual(expected);
  }
  expect(shortened).toBeGreaterThan(1000);
});

test("every Ready case stops being Ready once its status is stale", () => {
  const ignoring = (name) => {
    const { staleness, extends: parent } = policies.find((policy) => policy.metadata.name === name).spec;
    return staleness ? staleness === "ignore" : parent !== undefined && ignoring(parent);
  };
  const ready = cases.filter(
    ({ object, expect }) => expect.status === "Ready" && !ignoring(engine.evaluate(object, { now }).policy),
  );
  expect(ready.length).toBeGreaterThan(200);
  for (const { name, object } of ready) {
    const stale = {
      ...object,
      metadata: { ...object.metadata, generation: 8 },
      status: { ...object.status, observedGeneration: 7 },
    };
    expect(engine.evaluate(stale, { now }).status, name).not.toBe("Ready");
  }
});

test("no case runs out of steps when each of its messages has 100 kB", () => {
  const line = 'reconcile of deployment "shop/db" gave: dial tcp 10.0.0.1:5432: connect: no route to host; ';
  const preamble = line.repeat(Math.ceil(100_000 / line.length));
  // It comes before the case's own words, so that a search has to read all of it.
  const lengthen = (key, value) => (key === "message" && typeof value === "string" ? preamble + value : value);
  const results = files
    .flatMap((file) => file.tests)
    .flatMap((each) => runCases(engine, { ...each, cases: JSON.parse(JSON.stringify(each.cases), lengthen) }));
  const spent = results.filter(({ verdict }) => JSON.stringify(verdict).includes("cost more than the limit"));
  expect(results.filter(({ verdict }) => verdict.message.includes(line)).length).toBeGreaterThan(200);
  expect(spent.map(({ source, testCase }) => `${source}: ${testCase.name}`)).toEqual([]);
});
