// The scripts for Argo CD, run by Lua 5.1, against what the engine says of the same objects.
import { createEngine, exportPolicies, parsePolicies } from "@kready/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { database, policyOf } from "../../support/authoring-fixtures.ts";
import { catalogue, compareWithArgoCd, describeDifference } from "../../support/exports/compare.ts";
import { HARD_CASES, HARD_POLICIES, HOSTILE, NULL_CASES, ODD_CASES } from "../../support/exports/hard-cases.ts";
import { runLua } from "../../support/exports/run-lua.ts";
import { hasPrograms } from "../../support/programs.ts";

const differences = (comparisons) => comparisons.filter(({ cause }) => cause).map(describeDifference);
const load = (name, spec) => parsePolicies(policyOf(name, spec), { source: name }).policies;
const now = new Date("2026-03-01T00:00:00Z");

function health(spec, ...objects) {
  const { text } = exportPolicies({ target: "argocd", layers: [load("db", spec)], names: ["db"] });
  return runLua(
    text,
    objects.map((object) => ({ object, now })),
  ).flat();
}

describe.skipIf(!hasPrograms("lua5.1"))("under Lua 5.1", () => {
  test("every exported case of the catalogue gets the engine's answer", () => {
    const { policies, cases } = catalogue();
    const compared = compareWithArgoCd([policies], cases);
    expect(differences(compared)).toEqual([]);
    expect(compared.length).toBeGreaterThan(0.85 * cases.length);
  });

  test("so do errors, stale conditions, skipped rules and hostile text", () => {
    // Only a built-in is trusted with a list that it does not rid of nulls.
    const trusted = HARD_POLICIES.map((policy) => ({ ...policy, origin: { ...policy.origin, source: "builtin" } }));
    const compared = compareWithArgoCd([trusted], HARD_CASES);
    expect(differences(compared)).toEqual([]);
    expect(compared).toHaveLength(HARD_CASES.length);
  });

  test("a field that is null or of the wrong type passes nothing", () => {
    expect(
      differences(compareWithArgoCd([HARD_POLICIES], [...ODD_CASES, ...NULL_CASES])).filter((each) =>
        /^false pass/.test(each),
      ),
    ).toEqual([]);
  });

  test("whatever a policy does with fields that may be null, it is refused or passes no more than kready", () => {
    const onField = (name) =>
      [
        ...["has(status.F)", "'F' in status", "status.?F.hasValue()", "status.F == null", "status.F != null"],
        ...[
          "status.F == 'x'",
          "status.F != 'x'",
          "status.F in ['x', null]",
          "status.F > 0",
          "status.exists(k, k == 'F')",
        ],
        ...["[status].all(s, has(s.F))", "size([status].filter(s, has(s.F))) == 0", "has(status.F) && status.F == 'x'"],
      ].map((text) => text.replaceAll("F", name));
    const { when } = fc.letrec((tie) => ({
      when: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(
          ...onField("a"),
          ...onField("b"),
          "true",
          "size(status) == 0",
          "status == {}",
          "size(status.filter(k, status[?k].hasValue())) == 1",
        ),
        tie("when").map((a) => `!(${a})`),
        fc
          .tuple(tie("when"), fc.constantFrom("&&", "||", "=="), tie("when"))
          .map(([a, sign, b]) => `(${a}) ${sign} (${b})`),
        fc.tuple(tie("when"), tie("when"), tie("when")).map(([a, b, c]) => `(${a}) ? (${b}) : (${c})`),
      ),
    }));
    const stop = fc.record({ when, status: fc.constantFrom("Ready", "Degraded", "Failed") });
    const lists = fc.sample(fc.tuple(fc.array(stop, { maxLength: 1 }), when), { numRuns: 600, seed: 1 });
    const policies = lists.flatMap(([stops, last], index) =>
      load(`k${index}`, {
        match: [{ group: "db.example.com", kind: `K${index}` }],
        rules: [...stops, { when: last, status: "Ready" }].map((rule, place) => ({ name: `r${place}`, ...rule })),
      }),
    );
    const values = [undefined, null, "x", 1];
    const statuses = values.flatMap((a) => values.map((b) => JSON.parse(JSON.stringify({ a, b }))));
    const cases = policies.flatMap(({ spec }) =>
      statuses.map((status) => ({
        id: JSON.stringify([spec.rules, status]),
        object: { ...database(status), kind: spec.match[0].kind },
        now,
      })),
    );
    const compared = compareWithArgoCd([policies], cases);
    expect(differences(compared).filter((each) => /^false pass/.test(each))).toEqual([]);
    expect(compared.filter(({ answer }) => answer === "Healthy").length).toBeGreaterThan(500);
  });

  test("so is whatever it does with a list that may have a null item, and the advice is exported", () => {
    const uses = [
      ...[
        "size(L) == 0",
        "size(L) > 1",
        "size(L) == 1",
        "size(L) < 2",
        "L == []",
        "L == ['x']",
        "L[0] == 'x'",
        "null in L",
      ],
      ...[
        "L.all(i, i == 'x')",
        "L.all(i, i != 'y')",
        "L.exists(i, i != 'x')",
        "L.exists(i, i == 'x')",
        "L.all(i, i.ok)",
      ],
      ...[
        "L.exists(i, !i.ok)",
        "L.exists(i, i.?ok.orValue(false))",
        "L.all(i, i.?ok.hasValue())",
        "L.exists_one(i, true)",
      ],
      ...["size(L.map(i, 1)) == 1", "size(L.filter(i, i.?ok.orValue(false) == false)) == 0", "L.join(',') == 'x'"],
      ...[
        "L.first().orValue('') == 'x'",
        "sets.contains(['x'], L)",
        "size(L + ['x']) == 1",
        "cel.bind(l, L, size(l) == 0)",
      ],
    ];
    const lists = [[], [null], ["x"], [null, "x"], ["x", null], [null, { ok: true }], { x: null }];
    function compared(list, values) {
      const policies = uses
        .flatMap((use) => [use, `!(${use})`].map((when) => when.replaceAll("L", list)))
        .flatMap((when, index) =>
          load(`p${index}`, {
            match: [{ group: "db.example.com", kind: `K${index}` }],
            rules: [{ name: "r", when, status: "Ready" }],
          }),
        );
      const cases = policies.flatMap(({ spec }) =>
        values.map((a) => ({
          id: JSON.stringify([spec.rules, a]),
          object: { ...database({ a }), kind: spec.match[0].kind },
          now,
        })),
      );
      const all = compareWithArgoCd([policies], cases);
      expect(differences(all).filter((each) => /^false pass/.test(each))).toEqual([]);
      return new Set(all.map(({ verdict }) => verdict.policy)).size;
    }
    expect(compared("status.a", lists)).toBeGreaterThan(5);
    expect(compared("status.?a.orValue([])", lists.slice(0, -1))).toBeGreaterThan(10);
    expect(compared("status.a.filter(item, item != null)", lists.slice(0, -1))).toBeGreaterThanOrEqual(
      2 * uses.length - 4,
    );
  });

  test("a message is the rule's, else the condition's, else the rule's name", () => {
    const rules = [
      {
        name: "text",
        when: "status.?a.hasValue()",
        status: "Failed",
        message: `${HOSTILE.replace("$", "$$$$")}: \${status.a}`,
      },
      { name: "from-condition", when: "isFalse('Ready')", status: "Suspended" },
      { name: "all-well", status: "Ready", message: "${status.absent}" },
    ];
    const conditions = [{ type: "Ready", status: "False", message: "no disk" }];
    const deleted = database({}, { deletionTimestamp: now.toISOString() });
    expect(health({ rules }, database({ a: 3 }), database({ conditions }), database({}), deleted)).toEqual([
      { status: "Degraded", message: `${HOSTILE}: 3` },
      { status: "Suspended", message: "no disk" },
      { status: "Healthy", message: "All well" },
      { status: "Progressing", message: "Being deleted" },
    ]);
  });

  test.each([
    ["2026-02-28T22:30:01Z", "Healthy"],
    ["2026-02-28T22:30:00Z", "Progressing"],
    ["2026-03-01T00:29:59.5+02:00", "Progressing"],
    ["2026-02-28T14:30:01-08:00", "Healthy"],
    ["2028-02-29T00:00:00Z", "Healthy"],
    ["2027-01-31T00:00:00Z", "Healthy"],
    ["2027-02-29T00:00:00Z", "Unknown"],
    ["2026-13-01T00:00:00Z", "Unknown"],
    ["2026-11-31T00:00:00Z", "Unknown"],
    ["2026-12-01T25:00:00Z", "Unknown"],
    ["yesterday", "Unknown"],
  ])("the clock is read: %s is %s", (at, status) => {
    const rules = [{ name: "recent", when: "now - timestamp(status.at) < duration('1h30m')", status: "Ready" }];
    expect(health({ rules }, database({ at }))).toMatchObject([{ status }]);
  });

  test.each([
    "",
    "^$",
    "a|^b|c$",
    "^(ab|c)?d$",
    "(?i)^[a-c]B",
    "^[^ ]+ .*x$",
    "^\\d{2,}$",
    "^a{1,2}$",
    "[.%-]",
    "\\(\\$",
    "^(?:a|b){2}$",
  ])("the pattern %j matches what it does in the engine", (pattern) => {
    const spec = { rules: [{ name: "hit", when: `status.a.matches(${JSON.stringify(pattern)})`, status: "Ready" }] };
    const texts = [
      "",
      "a",
      "aa",
      "aaa",
      "ab",
      "Ab",
      "cb",
      "abd",
      "cd",
      "d",
      "bc",
      "é éx",
      "é \nx",
      "1",
      "123",
      "%",
      "-",
      "($",
    ];
    const objects = texts.map((a) => database({ a }));
    const engine = createEngine({ layers: [load("db", spec)] });
    expect(health(spec, ...objects).map(({ status }) => status === "Healthy")).toEqual(
      objects.map((object) => engine.evaluate(object).status === "Ready"),
    );
  });

  test("each object goes to the policy that kready would choose, whichever pattern Argo CD takes", () => {
    const gives = (name, status, match, when) =>
      load(name, { match: [match], rules: [{ name: "only", status, when }] });
    const policies = [
      gives("wide", "Ready", { group: "*.example.com", kind: "*" }),
      gives("group", "Suspended", { group: "db.example.com", kind: "*" }),
      gives("old", "Failed", { group: "db.example.com", kind: "Database", versions: ["v1beta1"] }),
      gives("marked", "Progressing", { group: "db.example.com", kind: "Database", when: "status.?mark.hasValue()" }),
      gives("lost", "Ready", { group: "db.example.com", kind: "Backup" }, "size(jsonPath('.a')) > 0"),
    ].flat();
    const objects = [
      database({}),
      database({ mark: 1 }),
      { ...database({}), apiVersion: "db.example.com/v1beta1" },
      { ...database({}), kind: "User" },
      { ...database({}), kind: "Backup" },
      { ...database({}), apiVersion: "mq.example.com/v1" },
    ];
    const { text } = exportPolicies({
      target: "argocd",
      layers: [policies],
      names: policies.map(({ metadata }) => metadata.name),
    });
    const answers = runLua(
      text,
      objects.map((object) => ({ object, now })),
    );
    expect(answers.map((each) => each.map(({ status }) => status).join())).toEqual([
      "Suspended",
      "Progressing",
      "Degraded",
      "Suspended,Suspended",
      "Unknown,Unknown",
      "Healthy",
    ]);
  });
});
