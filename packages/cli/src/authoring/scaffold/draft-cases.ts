import { identityOf, type JsonMap, LIMITS } from "@kready/basics";
import type { Engine } from "@kready/engine";
import type { TestCase } from "@kready/engine/authoring";
import { toYaml } from "../../system/to-yaml.ts";
import { capture } from "./capture.ts";
import type { Draft, Example } from "./draft.ts";
import { apiVersionOf, type Subject } from "./subject.ts";
import type { Survey } from "./survey.ts";

/** The most samples that become cases, and the characters that they may take of a test file's limit. */
const SAMPLES = { count: 10, size: LIMITS.fileSize / 40 } as const;

/** A case for each rule and each sign, and for the two states that must never pass: no status, and a stale one. */
export function exampleCases(subject: Subject, { objections, signs }: Draft, { generation }: Survey): TestCase[] {
  const caseOf = (example: Example, expect: TestCase["expect"]): TestCase => ({
    name: example.name,
    object: objectOf(subject, [...signs.map(({ met }) => met), example], generation),
    expect,
  });
  const waiting = { status: "Progressing", rule: "waiting" } as const;
  const readsConditions = signs.some(({ met }) => met.conditions);
  const canBeStale = generation.inStatus || (generation.inConditions && readsConditions);
  return [
    caseOf({ name: "it is ready" }, { status: "Ready", rule: "ready" }),
    { ...blankCase(subject), expect: waiting },
    ...(canBeStale && subject.statusSubresource !== false
      ? [caseOf({ name: "the spec has changed since it was ready", stale: true }, { status: "Progressing" })]
      : []),
    ...signs.map(({ unmet }) => caseOf(unmet, waiting)),
    ...objections.map(({ rule, example }) => caseOf(example, { status: rule.status, rule: rule.name })),
  ];
}

/** An object that no controller has seen. */
export function blankCase(subject: Subject): Omit<TestCase, "expect"> {
  const { kind } = subject;
  return {
    name: "it has no status",
    object: { apiVersion: apiVersionOf(subject), kind, metadata: { name: "example" } },
  };
}

/** A case that expects whatever the policy says of it today. */
export function asJudged(testCase: Omit<TestCase, "expect">, engine: Engine): TestCase {
  const { object, kindInfo, now } = testCase;
  const { status, rule } = engine.evaluate(object, { kindInfo, now: now === undefined ? undefined : new Date(now) });
  return { ...testCase, expect: { status, rule } };
}

/** One case for each verdict that the samples get. */
export function sampleCases({ samples, statusSubresource }: Subject, engine: Engine, now: Date): TestCase[] {
  const cases = new Map<string, TestCase>();
  const kindInfo = statusSubresource === false ? { statusSubresource } : undefined;
  for (const object of samples) {
    const { status, rule, reason, readsTime } = engine.evaluate(object, { kindInfo, now });
    const key = [status, rule, reason].join();
    if (cases.has(key) || cases.size === SAMPLES.count) continue;
    const name = `sample ${identityOf(object).name || cases.size + 1}`;
    const time = readsTime ? now.toISOString() : undefined;
    const testCase = asJudged({ name, now: time, kindInfo, object: capture(object) }, engine);
    if (toYaml(testCase).length < SAMPLES.size) cases.set(key, testCase);
  }
  return [...cases.values()];
}

function objectOf(subject: Subject, layers: readonly Partial<Example>[], generation: Survey["generation"]): JsonMap {
  const merged = (part: "spec" | "status" | "conditions"): JsonMap =>
    Object.assign({}, ...layers.map((layer) => layer[part]));
  const stale = layers.some((layer) => layer.stale);
  const seen = stale ? { observedGeneration: 1 } : {};
  const conditions = Object.entries(merged("conditions")).map(([type, fields]) => ({
    type,
    ...(fields as JsonMap),
    ...(generation.inConditions && seen),
  }));
  // An example that is about its conditions must get past the guard on the status as a whole.
  const inStatus = generation.inStatus && !layers.at(-1)?.conditions;
  const spec = merged("spec");
  return {
    apiVersion: apiVersionOf(subject),
    kind: subject.kind,
    ...(stale && { metadata: { generation: 2 } }),
    ...(Object.keys(spec).length > 0 && { spec }),
    status: { ...(inStatus && seen), ...merged("status"), ...(conditions.length > 0 && { conditions }) },
  };
}
