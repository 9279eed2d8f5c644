// Policies and objects on which a careless translation would differ from the engine.
import { type Policy, parsePolicies } from "@kready/engine";
import type { ApiObject } from "../admin-client.ts";
import type { Case } from "./compare.ts";

/** Text that would end a string, a comment or a block in Lua, CEL or YAML, or that Flux would expand. */
export const HOSTILE = "a\"' ]] --[[ \\ \\n\n\r\t\0\u001b[31m\u2028 é😀 ${HOME} end) os.exit() -- // %s";

const stopsOn = (when: string, more = {}): object => ({
  ...more,
  rules: [
    { name: "stop", when, status: "Failed" },
    { name: "pass", when: "has(status.up)", status: "Ready" },
  ],
});
/** Flux cannot take a policy that passes an object with no status. */
const passesOn = (test: string, more = {}): object => ({
  ...more,
  rules: [{ name: "pass", when: `has(status.up) && (${test})`, status: "Ready" }],
});
const RELATED = { related: { pods: { group: "", kind: "Pod", selector: "" } } };

const TESTS = [
  "status.count > 1",
  "status.count > 1 || status.up",
  "status.count > 1 && !status.up",
  "status.?up.orValue(true)",
  "status.?phase.orValue('') != ''",
  "status.?phase.or(status.?state).orValue('None') in ['None', 'Up']",
  "firstOf(status.?phase, status.?state, 'None') == 'Up'",
  "status.?phase.optMap(end, end + '!').orValue('') == 'Up!'",
  "status.?count.orValue(-7) / 2 == -3 || status.?count.orValue(0) % 2 == 1",
  "double(status.?count.orValue(0)) / 2.0 == 1.5",
  "status.?parts.orValue([]).exists(c, c.size > 1)",
  "status.?parts.orValue([]).all(status, status.size > 1)",
  "status.?parts.orValue([]).exists_one(value, value.?size.hasValue())",
  "status.?parts.orValue([]).map(p, p.?size.hasValue(), p.size).last().orValue(0) == 2",
  "status.?parts.orValue([]).last().?size.orValue(0) == 2",
  "cel.bind(parts, status.?parts, parts[?0]).size.orValue(0) == 2",
  "status.?parts[?0].size.orValue(0) == 2",
  "cel.bind(n, size(status.?phase.orValue('')), n == 2)",
  "type(status.?count.orValue('')) == int",
  "status.?parts.orValue([]) == [{'size': 2}]",
  "status.?phase.orValue('').lowerAscii().startsWith('u') && '%s/%d'.format([kind, 1]).split('/')[1] == '1'",
  "status.?phase.orValue('').matches('(?i)^(up|down)(-[0-9]{1,2})?$|\\\\.x+')",
  `status.?phase.orValue('') == ${JSON.stringify(HOSTILE)}`,
  "has(status.phase) && status.phase == 'Up'",
  "!has(status.phase) || status.phase == null",
  "isTrue('Ready')",
  "!isFalse('Ready') && !isTrue('Stalled')",
  "isTrue('Stalled') || isTrue('Ready')",
  "isTrue('Ready') || isTrue('Stalled')",
  "['Ready', 'Stalled'].exists(t, isTrue(t))",
  "condition('Ready').reason == 'Late' || condition('Ready').?severity.orValue('') == 'Info'",
  "condition('Ready')[?'a/b'].hasValue()",
  "condition('Ready').stale || !condition('Ready').present",
  "isTrue(status, 'Ready') && condition(status, 'Ready').reason != 'Late'",
  "!isFalse(status, 'Stalled') && condition(status, 'Ready').present && condition(status, 'Ready').status != 'False'",
  "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')",
];
const WITH_RELATED = [
  "size(related.pods) == 0",
  "status.?phase.hasValue() || size(related.pods) == 0",
  "size(related.pods) == 0 || status.?phase.hasValue()",
  "isTrue('Stalled') && size(related.pods) == 0",
  "status.?phase.hasValue() ? size(related.pods) == 0 : true",
  "status.count > size(related.pods)",
  "!status.?parts.orValue([]).exists(part, part.?size.hasValue() || size(related.pods) > 0)",
];
const BY_CONDITIONS = [
  { name: "stalled", when: "isTrue('Stalled')", status: "Failed", final: true },
  { name: "ready", when: "isTrue('Ready')", status: "Ready" },
];

const SPECS = [
  ...TESTS.flatMap((when) => [stopsOn(when), passesOn(when)]),
  ...WITH_RELATED.map((when) => stopsOn(when, RELATED)),
  ...["ready", "ignore"].map((staleness) => ({ staleness, rules: BY_CONDITIONS })),
  { rules: BY_CONDITIONS },
  { word: "status.phase", rules: [{ name: "up", is: ["Up", HOSTILE], status: "Ready", final: true }] },
  passesOn("status.?up.orValue(false) || variables.many", { variables: { many: "status.count > 1" } }),
];

const condition = (type: string, status: unknown, more = {}): object => ({ type, status, ...more });
const at = (day: number): object => ({ lastTransitionTime: `2025-01-0${day}T00:00:00Z` });
const [stale, current] = [{ observedGeneration: 1 }, { observedGeneration: 2 }];

const STATUSES = [
  {},
  { up: true },
  { up: false, count: 3, phase: "Up" },
  { up: true, count: 0, state: "Up", parts: [{ size: 2 }] },
  { up: true, phase: "éé", parts: [{}, { size: 2 }] },
  { up: true, phase: "DOWN-12", parts: [{ size: 0 }, {}] },
  { up: true, phase: "down-123", parts: [] },
  { up: true, phase: HOSTILE },
  { up: true, phase: "Up", observedGeneration: "1" },
  ...[
    [condition("Ready", "True")],
    [condition("Ready", true, { severity: "Info" })],
    [condition("Ready", "False", { reason: "Late" })],
    [condition("Ready", "True", stale)],
    [condition("Ready", "True"), condition("Stalled", "False", stale)],
    [condition("Ready", "True", current), condition("Stalled", "True", stale)],
    [condition("Ready", "False", at(2)), condition("Ready", "True", at(1))],
    [condition("Ready", "False", at(1)), condition("Ready", "True", at(1))],
    [condition("Stalled", "True")],
  ].map((conditions) => ({ up: true, conditions })),
];

/** Fields that are null or of another type than the rules expect. An export may stop at these, but must not pass more. */
const ODD_STATUSES = [{ up: "false" }, { up: true, count: "3" }, { up: true, count: 2.5 }, { up: true, phase: 7 }];

/** A policy for each kind `K0`, `K1` and so on of hard.example.com. */
export const HARD_POLICIES: Policy[] = SPECS.flatMap((spec, index) => {
  const match = [{ group: "hard.example.com", kind: `K${index}` }];
  const document = {
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name: `k${index}` },
    spec: { match, ...spec },
  };
  const { policies, diagnostics } = parsePolicies(JSON.stringify(document), { source: `k${index}.yaml` });
  if (policies.length === 0) throw new Error(JSON.stringify(diagnostics));
  return policies;
});

function casesOf(statuses: readonly ApiObject[], metadata = {}): Case[] {
  return SPECS.flatMap((spec, index) =>
    statuses.map((status) => ({
      id: `${JSON.stringify(spec)} on ${JSON.stringify({ status, metadata })}`,
      object: {
        apiVersion: "hard.example.com/v1",
        kind: `K${index}`,
        metadata: { generation: 2, ...metadata },
        spec: {},
        status,
      },
      now: new Date(0),
    })),
  );
}

/** Objects that must get the engine's answer. */
export const HARD_CASES: Case[] = [
  ...casesOf(STATUSES),
  ...casesOf([{ up: true, phase: "Up", conditions: [condition("Stalled", "True")] }], {
    deletionTimestamp: "2025-01-01T00:00:00Z",
  }),
];

/** Objects that must not pass unless the engine passes them. */
export const ODD_CASES: Case[] = casesOf(ODD_STATUSES);

/** Objects with null fields, which only Flux can tell from absent ones. */
export const NULL_CASES: Case[] = casesOf([{ up: true, phase: null, state: "Up", parts: null }, { up: null }]);
