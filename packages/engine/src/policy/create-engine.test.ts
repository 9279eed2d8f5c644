import { describe, expect, test } from "vitest";
import { createEngine, parsePolicies } from "../index.ts";

const MATCH = [{ group: "db.example.com", kind: "Database" }];

function policy(spec, name = "db") {
  const document = {
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name },
    spec: { match: MATCH, ...spec },
  };
  const { policies, diagnostics } = parsePolicies(JSON.stringify(document, null, 1), { source: `${name}.yaml` });
  expect(diagnostics).toEqual([]);
  return policies[0];
}
const database = (fields = {}) => ({
  apiVersion: "db.example.com/v1",
  kind: "Database",
  metadata: { name: "main", generation: 2 },
  ...fields,
});
const judge = (spec, fields, options) => createEngine({ layers: [[policy(spec)]] }).evaluate(database(fields), options);
const readyWhen = (when, more = {}) => ({ rules: [{ name: "up", when, status: "Ready", ...more }] });
const conditions = (...list) => ({ status: { conditions: list } });
const OTHERWISE_READY = { name: "otherwise", status: "Ready" };

describe("rules", () => {
  test("the first that is true decides, and names itself", () => {
    const rules = [
      { name: "no", when: "false", status: "Failed" },
      { name: "half-way", when: "status.n == 1", status: "Degraded" },
      OTHERWISE_READY,
    ];
    expect(judge({ rules }, { status: { n: 1 } })).toEqual({
      ...{ apiVersion: "db.example.com/v1", kind: "Database", name: "main" },
      ...{
        status: "Degraded",
        reason: "HalfWay",
        message: "Half way",
        policy: "db",
        rule: "half-way",
        source: "db.yaml",
      },
    });
  });

  test("none true is Progressing", () => {
    expect(judge(readyWhen("false"))).toMatchObject({ status: "Progressing", reason: "NoRuleMatched" });
  });

  test.each([
    ["status.phse == 'Bad'", "status.phse"],
    ["status.nothing.exists(x, x)", "status.nothing"],
    ["status.list[0] == 1", "status.list[0]"],
    ["has(status.a.b)", "status.a"],
  ])("%s stops at the absent field, and cannot fall through to Ready", (when, field) => {
    const verdict = judge(
      { rules: [{ name: "bad", when, status: "Failed" }, OTHERWISE_READY] },
      { status: { nothing: null, list: [] } },
    );
    expect(verdict).toMatchObject({ status: "Progressing", reason: "FieldAbsent", rule: "bad" });
    expect(verdict.message).toContain(`reads ${field}, which is absent`);
  });

  test.each(["1 / 0 == 1", "metadata.name", "metadata.name > 1", "now > timestamp(0)"])(
    "%s is Unknown, with its place",
    (when) => {
      const verdict = judge({ rules: [{ name: "bad", when, status: "Failed" }, OTHERWISE_READY] });
      expect(verdict).toMatchObject({ status: "Unknown", reason: "RuleError", rule: "bad" });
      expect(verdict.message).toMatch(/^Rule "bad" \(db\.yaml:\d+\) could not run/);
    },
  );

  test("a message is expanded once, and an error in it changes nothing else", () => {
    const message = "${status.text} $${literal} ${{'a': '}'}.a} ${status.gone}";
    expect(judge(readyWhen("true", { message }), { status: { text: "${1 + 1}" } })).toMatchObject({
      status: "Ready",
      message: "${1 + 1} ${literal} } <status.gone is absent>",
    });
  });

  test("the reason and message default to those of the condition that was read", () => {
    const verdict = judge(
      readyWhen("isTrue('Ready')"),
      conditions({ type: "Ready", status: true, reason: "Up", message: "Fine" }),
    );
    expect(verdict).toMatchObject({ status: "Ready", reason: "Up", message: "Fine" });
  });

  test("variables are lazy, and one that depends on itself is an error", () => {
    const variables = { broken: "1 / 0", two: 2, four: "variables.two * 2", loop: "size(related.all)" };
    const related = { all: { group: "", kind: "Pod", name: "${variables.loop}" } };
    expect(judge({ variables, related, ...readyWhen("variables.four == 4") }).status).toBe("Ready");
    expect(judge({ variables, related, ...readyWhen("variables.loop == 0") }).message).toContain("depends on itself");
  });

  test("a verdict says when it read the time", () => {
    const fields = conditions({ type: "Ready", status: "True", lastTransitionTime: "2026-01-01T00:00:00Z" });
    const at = (now) => judge(readyWhen("since('Ready') >= duration('1m')"), fields, { now: new Date(now) });
    expect(at("2026-01-01T00:00:59Z")).toMatchObject({ status: "Progressing", readsTime: true });
    expect(at("2026-01-01T00:01:00Z")).toMatchObject({ status: "Ready", readsTime: true });
    expect(judge(readyWhen("since('Other') == duration('0s')"), fields)).not.toHaveProperty("readsTime");
  });

  test("a Secret's data reaches no message and no trace", () => {
    const spec = {
      match: [{ group: "", kind: "Secret" }],
      ...readyWhen("self.data.key != ''", { message: "${self}" }),
    };
    const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "c2VjcmV0" };
    const secret = { apiVersion: "v1", kind: "Secret", metadata: { annotations }, data: { key: "c2VjcmV0" } };
    const verdicts = [
      judge(spec, secret, { trace: true }),
      judge({ ...spec, ...readyWhen("int(self.data.key) > 0") }, secret),
    ];
    expect(verdicts.map(({ status }) => status)).toEqual(["Ready", "Unknown"]);
    expect(JSON.stringify(verdicts)).not.toContain("c2VjcmV0");
  });
});

describe("guards", () => {
  const ready = (observedGeneration, type = "Ready") => ({ type, status: "True", observedGeneration });

  test.each([1, "1"])("a status for generation %j of 2 is stale", (observedGeneration) => {
    const fields = { status: { observedGeneration } };
    expect(judge(readyWhen("true"), fields)).toMatchObject({ status: "Progressing", reason: "Stale" });
    expect(judge({ ...readyWhen("true"), staleness: "ignore" }, fields).status).toBe("Ready");
    expect(judge(readyWhen("true"), fields, { kindInfo: { statusSubresource: false } }).status).toBe("Ready");
  });

  test("a generation that is a hash is no evidence of staleness", () => {
    expect(judge(readyWhen("true"), { status: { observedGeneration: "1f4a" } }).status).toBe("Ready");
  });

  test.each([
    ["isTrue('Ready')", "Progressing"],
    ["!isFalse('Ready')", "Progressing"],
    ["variables.fine", "Progressing"],
    ["status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')", "Progressing"],
    [`jsonPath('{.status.conditions[?(@.type=="Ready")].status}') == ['True']`, "Progressing"],
    [`jsonPath('{.status.conditions[?(@.type=="Synced")].status}') == ['True']`, "Ready"],
    ["!isFalse('Ready') && isTrue('Synced')", "Ready"],
    ["isTrue({'conditions': status.conditions}, 'Ready')", "Progressing"],
  ])("with a stale Ready and a current Synced, %s is %s", (when, status) => {
    const spec = { variables: { fine: "!isFalse('Ready')" }, ...readyWhen(when) };
    expect(judge(spec, conditions(ready(1), ready(2, "Synced"))).status).toBe(status);
  });

  test("a stale condition that an earlier rule read holds back a later Ready", () => {
    const rules = [{ name: "bad", when: "isTrue('Broken')", status: "Failed" }, OTHERWISE_READY];
    expect(judge({ rules }, conditions(ready(1, "Broken")))).toMatchObject({ status: "Progressing", reason: "Stale" });
  });

  test("a Progressing that has read only stale conditions says so, and not what they say", () => {
    const rules = [
      { name: "up", when: "isTrue('Ready') || isFalse('Synced')", status: "Ready" },
      { name: "waiting", status: "Progressing", message: "Not accepted yet" },
    ];
    expect(judge({ rules }, conditions(ready(1)))).toMatchObject({ rule: "waiting", reason: "Stale" });
    expect(judge({ rules }, conditions(ready(1), ready(2, "Synced"))).message).toBe("Not accepted yet");
    expect(judge({ rules }, { status: { observedGeneration: 2, conditions: [ready(1)] } }).reason).toBe("Waiting");
  });

  test("a message does not end in a colon where the controller has given no words", () => {
    const rules = [{ name: "down", status: "Degraded", message: "It is down: ${condition('Ready').message}" }];
    expect(judge({ rules }, conditions(ready(2))).message).toBe("It is down");
  });

  test("an object that is being deleted is Terminating, unless its verdict is final", () => {
    const fields = { metadata: { deletionTimestamp: "2026-01-01T00:00:00Z" } };
    expect(judge(readyWhen("true"), fields).status).toBe("Terminating");
    expect(judge(readyWhen("true", { final: true }), fields)).toMatchObject({ status: "Ready", final: true });
  });
});

describe("which policy", () => {
  const matching = (name, group, kind, more) =>
    policy({ match: [{ group, kind, ...more }], ...readyWhen("true") }, name);
  const chosen = (...layers) => createEngine({ layers }).evaluate(database());

  test("exact kind, exact group, longest pattern, later layer, then having a when", () => {
    const ranked = [
      [1, matching("when", "db.example.com", "Database", { when: "true" })],
      [1, matching("later", "db.example.com", "Database")],
      [0, matching("exact", "db.example.com", "Database", { when: "true" })],
      [0, matching("long", "*.example.com", "Database")],
      [1, matching("short", "*.com", "Database")],
      [1, matching("kind", "*", "Database")],
      [2, matching("group", "db.example.com", "*")],
      [2, matching("any", "*", "*")],
    ];
    ranked.forEach(([, best], index) => {
      const layers = [0, 1, 2].map((layer) =>
        ranked.slice(index).flatMap(([at, each]) => (at === layer ? [each] : [])),
      );
      expect(chosen(...layers).policy).toBe(best.metadata.name);
    });
  });

  test("another version, a false when and the pattern's own domain do not match", () => {
    const misses = [
      matching("a", "db.example.com", "Database", { versions: ["v2"] }),
      matching("b", "db.example.com", "Database", { when: "false" }),
      matching("c", "*.db.example.com", "Database"),
    ];
    expect(chosen(misses)).toMatchObject({ status: "Unknown", reason: "NoPolicy" });
  });

  test("a tie is an error at load time, or Unknown where only when reveals it", () => {
    const both = (more) => ["a", "b"].map((name) => matching(name, "db.example.com", "Database", more));
    expect(createEngine({ layers: [both()] }).diagnostics).toMatchObject([{ code: "match-tie", source: "b.yaml" }]);
    expect(createEngine({ layers: [both({ when: "true" })] }).diagnostics).toEqual([]);
    for (const tied of [both(), both({ when: "true" })])
      expect(chosen(tied)).toMatchObject({ status: "Unknown", reason: "AmbiguousPolicy" });
  });
});

describe("extends", () => {
  const base = policy({
    staleness: "ignore",
    variables: { n: 1 },
    ...readyWhen("true", { message: "${variables.n}" }),
  });

  test("its own name means the layer below, and each policy keeps its own variables", () => {
    const rules = [{ name: "own", when: "has(spec.own)", status: "Suspended", message: "${variables.n}" }];
    const engine = createEngine({
      layers: [[base], [policy({ extends: "db", variables: { n: "variables.n + 10" }, rules })]],
    });
    expect(engine.diagnostics).toEqual([]);
    expect(engine.evaluate(database({ spec: { own: true } }))).toMatchObject({ rule: "own", message: "11" });
    expect(engine.evaluate(database({ status: { observedGeneration: 1 } }))).toMatchObject({
      rule: "up",
      message: "1",
    });
  });

  test.each([
    [[{ extends: "dbs" }], "unknown-extends", 'did you mean "db"?'],
    [[{ extends: "p1" }, { extends: "p0", match: undefined }], "extends-cycle", "p0 -> p1 -> p0"],
    [[{ extends: "db", ...readyWhen("variables.m == 1") }], "unknown-variable", "variables.m"],
  ])("%j is reported, and gives Unknown", (specs, code, message) => {
    const engine = createEngine({ layers: [[base], specs.map((spec, index) => policy(spec, `p${index}`))] });
    expect(engine.diagnostics[0]).toMatchObject({ code, source: "p0.yaml", line: expect.any(Number) });
    expect(engine.diagnostics.map((each) => each.message).join()).toContain(message);
    expect(engine.evaluate(database())).toMatchObject({ status: "Unknown", reason: "InvalidPolicy" });
  });
});

describe("related objects", () => {
  const pod = (name, phase, app = "main") => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, labels: { app } },
    status: { phase },
  });
  const pods = policy(
    {
      match: [{ group: "", kind: "Pod" }],
      rules: [{ name: "crashing", when: "status.phase == 'Bad'", status: "Degraded" }, OTHERWISE_READY],
    },
    "pod",
  );
  const entry = { group: "", kind: "Pod", selector: "app=${metadata.name}" };
  const rules = [
    { name: "up", when: "has(status.up)", status: "Ready" },
    { name: "pods", when: "related.pods.exists(p, statusOf(p) == 'Degraded')", status: "Degraded" },
    OTHERWISE_READY,
  ];
  const run = (related, lookup, fields) =>
    createEngine({ layers: [[pods, policy({ related, rules })]] }).evaluate(database(fields), { related: lookup });

  test("they are asked for only once a rule reads them", () => {
    expect(run({ pods: entry }, undefined, { status: { up: 1 } })).not.toHaveProperty("wanted");
    expect(run({ pods: entry }).wanted).toEqual([{ entry: "pods", group: "", kind: "Pod", selector: "app=main" }]);
  });

  test("those that are selected and not ready become causes", () => {
    const verdict = run({ pods: entry }, () => [pod("a", "Fine"), pod("b", "Bad"), pod("c", "Bad", "other")]);
    expect(verdict).toMatchObject({
      status: "Degraded",
      reason: "Crashing",
      causes: [{ name: "b", status: "Degraded" }],
    });
  });

  test("pending never passes; unavailable skips the rule, or is Unknown when required", () => {
    expect(run({ pods: entry }, () => "pending")).toMatchObject({ status: "Progressing", pending: true });
    expect(run({ pods: entry })).toMatchObject({ rule: "otherwise", unavailable: ["pods"] });
    expect(run({ pods: { ...entry, required: true } })).toMatchObject({
      status: "Unknown",
      reason: "RelatedUnavailable",
    });
  });

  test("an entry may read an earlier one, which is not itself a cause", () => {
    const related = {
      all: entry,
      pods: { ...entry, kind: "${'Pod'}", where: "item.metadata.name == related.all[1].metadata.name" },
    };
    expect(run(related, () => [pod("a", "Bad"), pod("b", "Bad")]).causes).toMatchObject([{ name: "b" }]);
  });

  test.each([
    ["", "Degraded"],
    ["${status.?selector.orValue('')}", "Ready"],
    ["${spec.?selector.orValue({})}", "Ready"],
  ])("only a selector that is written empty selects all: %j", (selector, status) => {
    expect(run({ pods: { ...entry, selector } }, () => [pod("a", "Bad")]).status).toBe(status);
  });

  test("a Ready does not take the reason of one that is not ready", () => {
    const spec = { related: { pods: entry }, ...readyWhen("related.pods.exists(p, statusOf(p) == 'Ready')") };
    const related = () => [pod("a", "Fine"), pod("b", "Bad")];
    const verdict = createEngine({ layers: [[pods, policy(spec)]] }).evaluate(database(), { related });
    expect(verdict).toMatchObject({ status: "Ready", reason: "Up" });
  });

  test("a whole expression may give a LabelSelector", () => {
    const selector = {
      matchLabels: { a: "b" },
      matchExpressions: [{ key: "c", operator: "NotIn", values: ["d", "e"] }],
    };
    const [query] = run({ pods: { ...entry, selector: "${spec.selector}" } }, undefined, { spec: { selector } }).wanted;
    expect(query.selector).toBe("a=b,c notin (d,e)");
  });

  const copy = JSON.stringify({ data: { password: "aHVudGVyMg==" } });
  test.each([
    ["kapp.k14s.io/original", copy],
    ["kapp.k14s.io/original-diff", copy],
    ["example.com/backup", copy],
    ["example.com/encoded", btoa(copy)],
  ])("a policy that quotes a related Secret cannot print its copy in %s", (name, text) => {
    const annotations = { [name]: text, owner: "shop" };
    const related = () => [{ apiVersion: "v1", kind: "Secret", metadata: { name: "key", annotations } }];
    const message =
      "${related.key[0].metadata.annotations.map(key, related.key[0].metadata.annotations[key]).join(' ')}";
    const spec = {
      related: { key: { group: "", kind: "Secret", name: "key" } },
      rules: [{ name: "quotes", when: "size(related.key) > 0", status: "Degraded", message }],
    };
    const verdict = judge(spec, {}, { related, trace: true });
    expect(verdict.message).toBe("shop");
    expect(JSON.stringify(verdict)).not.toContain("aHVudGVyMg");
  });

  test("a rule sees only the metadata of a related Secret", () => {
    const spec = {
      related: { key: { group: "", kind: "Secret", name: "key" } },
      ...readyWhen("!has(related.key[0].data)"),
    };
    const related = () => [{ apiVersion: "v1", kind: "Secret", metadata: { name: "key" }, data: { a: "b" } }];
    expect(judge(spec, {}, { related }).status).toBe("Ready");
  });

  test("objects that are related in a circle still get a verdict", () => {
    const spec = {
      related: { peers: { ...MATCH[0], selector: "" } },
      ...readyWhen("related.peers.all(p, statusOf(p) == 'Ready')"),
    };
    expect(judge(spec, {}, { related: () => [database()] }).status).toBe("Progressing");
  });
});

describe("CEL over JSON", () => {
  const fields =
    JSON.parse(`{"spec": {"n": 3, "half": 0.5, "none": null, "constructor": 1, "$typeName": "x", "__proto__": {"a": 1},
    "a.b": "dot", "items": [{"k": "x", "v": 1}, {"v": 2}, {"k": "z", "v": 3}]}}`);

  test.each([
    "spec.n - 1 == 2 && type(spec.n) == int && spec.half * 2.0 == 1.0",
    "has(spec.none) && spec.none == null && 'none' in spec && spec.?none.orValue(1) == 1",
    "spec.constructor == 1 && spec['$typeName'] == 'x' && spec['__proto__'].a == 1 && !has(spec.toString) && !has(spec.a)",
    "status == {} && size(kindInfo) == 0 && self.kind == kind // a final comment",
    "cel.bind(x, spec.gone, !has(spec.gone) || x)",
    "sets.contains([1, 2], [2]) && sets.equivalent([1, 1], [1]) && !sets.intersects([1], [2])",
    "spec.items.last().value().v == 3 && ![].first().hasValue()",
    "jsonPath('{.spec.items[-1].v}') == [3] && jsonPath('spec.items[0:2].v') == [1, 2] && jsonPath('$..k') == ['x', 'z']",
    `jsonPath('.spec.items[?(@.k=="z")].v') == [3] && jsonPath(".spec.items[?(@.v > 1 && @.k)].k") == ['z']`,
    String.raw`jsonPath(r'.spec.a\.b') == ['dot'] && jsonPath("$.spec['a.b']") == ['dot'] && jsonPath('.spec.no.such') == []`,
    "canonicalAddress('[FD00::0:1]') == canonicalAddress('fd00:0:0:0:0:0:0:1') && canonicalAddress('::ffff:10.0.0.1') == '10.0.0.1'",
  ])("%s", (when) => {
    expect(judge(readyWhen(when), fields)).toMatchObject({ status: "Ready" });
  });

  const many = { spec: { items: Array.from({ length: 20_000 }, (_, index) => index) } };

  test("a long list can be mapped and then iterated", () => {
    expect(judge(readyWhen("spec.items.map(x, x + 1).all(x, x > 0)"), many).status).toBe("Ready");
  });

  const doubled = (seed, twice, use) =>
    `cel.bind(x, ${seed}, ${`cel.bind(x, ${twice}, `.repeat(40)}${use}${")".repeat(41)}`;

  test.each([
    "spec.items.all(a, spec.items.all(b, true)) || true",
    doubled("'ab'", "x + x", "size(x) > 0"),
    doubled("[1]", "x + x", "size(x) > 0"),
    doubled("[1]", "[x, x]", "x == x"),
    doubled("[1]", "[x, x]", "'%s'.format([x]) != ''"),
    doubled("'aa'", "x.replace('a', x)", "x != ''"),
  ])("runaway expression %# is stopped by the budget", (when) => {
    expect(judge(readyWhen(when), many)).toMatchObject({
      status: "Unknown",
      message: expect.stringContaining("limit of 1000000 steps"),
    });
  });
});

test.each(["ignore", "ready"])(
  "what another policy's match read of a shared base does not bind staleness: %s",
  (staleness) => {
    const base = policy({ match: undefined, variables: { broken: "isTrue('Broken')" } }, "base");
    const other = policy(
      { extends: "base", match: [{ ...MATCH[0], when: "variables.broken" }], ...readyWhen("true") },
      "other",
    );
    const rules = [{ name: "broken", when: "variables.broken", status: "Failed" }, OTHERWISE_READY];
    const engine = createEngine({ layers: [[base, other, policy({ extends: "base", staleness, rules })]] });
    const object = database(conditions({ type: "Broken", status: "True", observedGeneration: 1 }));
    expect(engine.evaluate(object)).toMatchObject({ policy: "db", status: "Failed" });
  },
);
