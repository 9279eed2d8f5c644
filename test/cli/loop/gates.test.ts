import { describe, expect, it } from "vitest";
import { planOf, simulate, widget } from "../../support/simulate.ts";

const gateOf = (spec, name = "g") =>
  JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name }, spec });
const tcp = (name, more = {}) => ({ name, tcp: { address: name }, ...more });
const widgets = (more = {}, fields = {}) => ({ name: "w", resources: { type: "Widget", ...fields }, ...more });
const problemsOf = (spec, choices) => planOf(gateOf(spec), choices).diagnostics.map(({ message }) => message);

function run(checks, { params, choices, ...spec } = {}) {
  const { plan, diagnostics } = planOf(gateOf({ params, checks }), choices);
  expect(diagnostics).toEqual([]);
  return simulate({ gate: plan, ...spec });
}
const asked = (wait) => wait.demands.flatMap(({ probe }) => probe?.address ?? []);
const CHAIN = [tcp("a"), tcp("b", { needs: ["a"] }), tcp("c", { needs: ["b"] }), tcp("d")];

describe("stages", () => {
  it("independent checks start together, and the others say what they wait for", () => {
    const wait = run(CHAIN);
    expect(asked(wait)).toEqual(["a", "d"]);
    expect(wait.report().checks[1]).toMatchObject({ state: "blocked", ready: false, blockedBy: ["a"] });
    expect(asked(wait.answer("a", true))).toEqual(["a", "d", "b"]);
  });

  it("a check that has passed is still judged, and all must answer once the last holds", () => {
    const wait = run([tcp("a"), tcp("b")])
      .answer("a", true)
      .answer("b", true);
    expect(wait.outcome).toBeUndefined();
    expect(wait.answer("a", false).states()).toEqual({ a: "failing", b: "passed" });
    expect(wait.answer("a", true).answer("b", true).outcome).toBe("passed");
  });

  it("a need that regresses blocks its dependants again", () => {
    const wait = run(CHAIN).answer("a", true).answer("b", true).answer("a", false);
    expect(wait.states()).toMatchObject({ a: "failing", b: "blocked", c: "blocked" });
  });

  it("--stable-for is not met by a probe that has gone silent", () => {
    const wait = run([tcp("a")], { stableFor: 2000 }).answer("a", true);
    expect(wait.until(5000).outcome).toBeUndefined();
    expect(wait.answer("a", true).outcome).toBe("passed");
  });

  it("a false `when` skips a check and hands its needs on", () => {
    const wait = run([tcp("a"), tcp("b", { needs: ["a"], when: "false" }), tcp("c", { needs: ["b"] })]);
    expect(wait.states()).toEqual({ a: "failing", b: "skipped", c: "blocked" });
    expect(wait.report().checks[2].blockedBy).toEqual(["a"]);
  });

  it("an optional check is reported and never blocks", () => {
    const wait = run([tcp("a"), tcp("b", { optional: true })])
      .answer("b", false)
      .answer("a", true);
    expect([wait.outcome, wait.states()]).toEqual(["passed", { a: "passed", b: "failing" }]);
  });

  it("a gate whose every check turns out not to apply does not pass", () => {
    expect(
      run([widgets({ when: "total > 0" })])
        .list([])
        .end(),
    ).toEqual(["timed-out", 60_000]);
  });

  it.each([
    [{ only: ["b"] }, ["a", "b"]],
    [{ skip: ["b"] }, ["a", "d"]],
    [{ only: ["c", "d"], skip: ["c"] }, ["a", "b", "d"]],
  ])("%j keeps %j", (choices, kept) => {
    const states = Object.entries(run(CHAIN, { choices }).states());
    expect(states.flatMap(([name, state]) => (state === "skipped" ? [] : name))).toEqual(kept);
  });
});

describe("require", () => {
  it("replaces a probe's default, but needs an answer", () => {
    const wait = () => run([{ name: "h", http: { url: "u" }, require: "response.status == 401" }]);
    expect(wait().answer("u", false, { response: { status: 401 } }).outcome).toBe("passed");
    expect(wait().answer("u", true, { response: { status: 200 } }).outcome).toBeUndefined();
    expect(run([tcp("a", { require: "true" })]).answer("a", false, null).outcome).toBeUndefined();
  });

  it("that cannot run is failing, with the error", () => {
    const wait = run([{ name: "h", http: { url: "u" }, require: "response.json.db == 'up'" }]);
    expect(wait.answer("u", true, { response: {} }).report().checks).toMatchObject([
      { state: "failing", message: expect.stringContaining("json") },
    ]);
  });

  it("outweighs Failed members", () => {
    const objects = [widget("a", "Ready"), widget("b", "Dead"), widget("c", "Starting")];
    expect(run([widgets()]).list(objects).outcome).toBe("failed");
    const wait = run([widgets({ require: "ready * 2 > total" })]).list(objects);
    expect(wait.outcome).toBeUndefined();
    expect(wait.put(widget("c", "Ready")).outcome).toBe("passed");
  });

  it("is not judged on a list that is incomplete or lost", () => {
    const wait = run([widgets({ require: "ready == total" })]);
    expect(wait.until(1000).outcome).toBeUndefined();
    expect(wait.lose().end()).toEqual(["unreachable", 60_000]);
  });

  it("is not reached when `where` cannot run, and the message says so", () => {
    const check = widgets({ require: "true" }, { names: ["a"], where: "item.spec.typo == 1" });
    expect(
      run([check])
        .list([widget("a", "Ready")])
        .report().checks,
    ).toMatchObject([{ state: "failing", message: expect.stringMatching(/^`where` could not run/) }]);
  });

  it("sees only what `where` keeps", () => {
    const check = widgets(
      { require: "total == 1 && objects[0].metadata.name == 'a'" },
      { where: "item.status.is == 'X'" },
    );
    expect(run([check]).list([widget("a", "X"), widget("b", "Y")]).outcome).toBe("passed");
  });
});

describe("params", () => {
  const params = {
    count: { type: "int", default: 2 },
    hosts: { type: "list", default: [] },
    token: { type: "string", secret: true, env: "TOKEN" },
  };
  const address = { name: "a", tcp: { address: "${params.count + 1}:${params.hosts.join('+')}:${params.token}" } };

  it("take their types from text, and --set outranks the variable that they name", () => {
    const of = (choices) => asked(run([address], { params, choices }));
    expect(of({ values: { count: "4", hosts: "x, y" }, env: { TOKEN: "t", count: "9" } })).toEqual(["5:x+y:t"]);
    expect(of({ values: { token: "s" }, env: { TOKEN: "t" } })).toEqual(["3::s"]);
  });

  it("that are secret are in no report or change", () => {
    const wait = run([address], { params, choices: { env: { TOKEN: "hunter2" } } }).answer("3::hunter2", false);
    expect(wait.report().checks[0].message).toBe("3::<redacted> says false");
    expect(JSON.stringify([wait.report(), wait.changes])).not.toContain("hunter2");
  });

  it("that were left empty do not take their defaults", () => {
    const problems = problemsOf({ params, checks: [address] }, { values: { count: null, token: "t" } });
    expect(problems).toEqual([expect.stringContaining('"count" must be a whole number, not null')]);
  });

  it("that are missing, unknown or mistyped are all named, with the valid ones", () => {
    const valid = "The params are: count (int), hosts (list), token (string)";
    expect(problemsOf({ params, checks: [address] }, { values: { cont: "1", count: "two" } })).toEqual([
      `the gate has no param "cont"; did you mean "count". ${valid}`,
      `param "count" must be a whole number, not "two". ${valid}`,
      `param "token" needs a value: give --set token=VALUE, or set TOKEN. ${valid}`,
    ]);
  });
});

it("`extends` inherits params and checks, and the same name replaces in place", () => {
  const base = gateOf({ params: { port: { type: "int", default: 1 } }, checks: [tcp("a"), tcp("b")] }, "base");
  const own = gateOf({ extends: "base", checks: [tcp("c"), { name: "a", tcp: { address: "x:${params.port}" } }] });
  expect(asked(simulate({ gate: planOf(`${base}\n---\n${own}`).plan }))).toEqual(["x:1", "b", "c"]);
});

it.each([
  ["a cycle of needs", [tcp("a", { needs: ["b"] }), tcp("b", { needs: ["a"] })], {}, /cycle/],
  ["an unknown need", [tcp("api"), tcp("b", { needs: ["apo"] })], {}, /"apo".*"api"/],
  ["a needed optional check", [tcp("a", { optional: true }), tcp("b", { needs: ["a"] })], {}, /optional/],
  ["two types in one check", [tcp("a", { apiServer: {} })], {}, /one/],
  ["a name that another type's `require` sees", [tcp("a", { require: "response.status == 200" })], {}, /response/],
  ["an unknown name in --only", CHAIN, { only: ["e"] }, /no check "e".*it has a, b, c, d/],
  ["nothing left to judge", CHAIN, { skip: ["a", "d"] }, /nothing left to judge/],
  ["names that come out empty", [widgets({}, { names: "${''}" })], {}, /names is empty/],
])("%s is refused before anything runs", (_, checks, choices, message) => {
  expect(problemsOf({ checks }, choices).join("\n")).toMatch(message);
});

describe("a check of objects", () => {
  it("is no longer blocked by an error in its `where`, once the object is mended or gone", () => {
    const started = () =>
      run([widgets({}, { where: "item.status.size > 0" })]).list([sized("a", 1), widget("b", "Ready")]);
    const sized = (name, size) => widget(name, "Ready", { status: { size } });
    expect(started().report().checks[0].message).toContain("`where` could not run");
    expect(started().put(sized("b", 2)).outcome).toBe("passed");
    expect(started().remove(widget("b", "Ready")).outcome).toBe("passed");
  });

  it("reads another's data", () => {
    const wait = run([
      { name: "a", http: { url: "a" } },
      widgets({ needs: ["a"], require: "total >= checks.a.data.response.status" }),
    ]);
    wait.answer("a", true, { response: { status: 2 } }).list([widget("x", "Ready")]);
    expect(wait.states().w).toBe("failing");
    expect(wait.put(widget("y", "Ready")).states().w).toBe("passed");
  });

  it("is judged less often when they are many, but at once when it could pass", () => {
    const names = Array.from({ length: 1000 }, (_, index) => `w${index}`);
    const wait = run([widgets()]).list(names.map((name) => widget(name, "Starting")));
    const told = wait.changes.length;
    for (const name of names.slice(1)) wait.put(widget(name, "Ready"));
    expect(wait.changes.length).toBe(told);
    expect(wait.until(500).changes.at(-1).check.message).toMatch(/^999 of 1000 ready; widget.example.com\/w0/);
    expect(wait.put(widget("w0", "Ready")).outcome).toBe("passed");
  });
});
