import { describe, expect, it } from "vitest";
import { planOf, simulate, widget } from "../../support/simulate.ts";

const gateOf = (checks, params) =>
  JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec: { params, checks } });
const metric = (name, more = {}) => ({
  ...{ name, prometheus: { url: name, query: "q" }, interval: "15s" },
  ...{ require: "value < 0.01", failWhen: "value > 0.3", ...more },
});
const tcp = (name, more = {}) => ({ name, tcp: { address: name }, ...more });

function run(checks, { params, choices, ...spec } = {}) {
  const { plan, diagnostics } = planOf(gateOf(checks, params), choices);
  expect(diagnostics).toEqual([]);
  const wait = simulate({ gate: plan, ...spec });
  const sample = (value, more) => wait.answer("m", true, { value, series: [{ labels: {}, value }] }, more);
  return Object.assign(wait, { sample, message: (index = 0) => wait.report().checks[index].message });
}

describe("a probe with an interval", () => {
  it("is asked again as soon as a bake is over, and the bake rests on that answer", () => {
    const baked = () => {
      const wait = run([metric("m")], { stableFor: 20_000 }).sample(0);
      wait.until(15_000).sample(0).until(20_000);
      expect([wait.demands[0].probe.interval, wait.hurried, wait.outcome]).toEqual([
        15_000,
        [["m", 20_000]],
        undefined,
      ]);
      return wait;
    };
    expect(baked().sample(0).outcome).toBe("passed");
    expect(baked().sample(0.2).outcome).toBeUndefined();
    expect(baked().until(20_100).sample(0, { askedAt: 19_900 }).outcome).toBeUndefined();
  });

  it("is asked again once the rest holds, and an attempt that began before does not confirm it", () => {
    const wait = run([metric("m")], { targets: [{ type: "Widget" }] });
    wait
      .list([widget("a", "Starting")])
      .sample(0)
      .until(4000)
      .put(widget("a", "Ready"));
    expect(wait.until(4100).sample(0, { askedAt: 3900 }).outcome).toBeUndefined();
    expect([wait.hurried, wait.sample(0, { askedAt: 4100 }).outcome]).toEqual([[["m", 4000]], "passed"]);
  });

  it("is asked again though it is optional, if another check reads it", () => {
    const wait = run([metric("m", { optional: true }), tcp("a", { require: "checks.m.data.value < 0.01" })]);
    wait.sample(0).until(9000).answer("a", true);
    expect([wait.outcome, wait.hurried]).toEqual([undefined, [["m", 9000]]]);
  });

  it.each([
    [0, 57_000],
    [20_000, 37_000],
  ])("that fails gets a last chance which leaves time for a bake of %i ms", (stableFor, at) => {
    const wait = run([metric("m")], { stableFor })
      .sample(0.2)
      .until(at);
    expect(wait.hurried).toEqual([["m", at]]);
    expect(wait.sample(0).until(57_000).sample(0).outcome).toBe("passed");
  });

  it.each([
    [tcp("a", { interval: "15" }), /must be a duration/],
    [tcp("a", { interval: "${'0s'}" }), /must be a duration/],
    [{ name: "w", resources: { type: "Widget" }, interval: "15s" }, /interval is for probes/],
    [tcp("a", { failWhen: "value > 1" }), /unknown variable "value"/],
  ])("is refused in %j", (check, message) => {
    expect(planOf(gateOf([check])).diagnostics.map((each) => each.message)).toEqual([expect.stringMatching(message)]);
  });
});

describe("failWhen", () => {
  it("ends a bake as failed, where a false `require` only starts it again", () => {
    const wait = run([metric("m")], { stableFor: 20_000 });
    expect(wait.sample(0).until(5000).sample(0.2).outcome).toBeUndefined();
    expect(wait.sample(0.5).report()).toMatchObject({ outcome: "failed", status: "Failed" });
    expect(wait.message()).toBe("m says true; failWhen is true: value > 0.3 (value is 0.5)");
  });

  it("leaves the values out under a `message`", () => {
    expect(
      run([metric("m", { message: "Too many" })])
        .sample(0.5)
        .report().checks[0].message,
    ).toBe("Too many; failWhen is true");
  });

  it("outweighs a `require` that holds, and fails one look too", () => {
    expect(run([metric("m", { require: "true" })], { once: true }).sample(0.5).outcome).toBe("failed");
  });

  it("is not taken back by the next answer, while the feeds are being confirmed", () => {
    const wait = run([metric("m")], { targets: [{ type: "Widget" }], confirmsFeeds: true, stableFor: 20_000 });
    wait
      .list([widget("a", "Ready")])
      .sample(0)
      .until(1000)
      .sample(0.5)
      .until(1100)
      .sample(0);
    expect(wait.outcome).toBeUndefined();
    wait.loop.confirmFeeds(1000);
    expect(wait.send().outcome).toBe("failed");
  });

  it("goes on looking when a need of its check breaks", () => {
    const wait = run([tcp("a"), metric("m", { needs: ["a"] })], { stableFor: 20_000 });
    wait.answer("a", true).sample(0).answer("a", false);
    expect(wait.sample(0).states()).toEqual({ a: "failing", m: "blocked" });
    expect(wait.sample(0.5).outcome).toBe("failed");
  });

  it("that cannot run neither passes nor fails, and one with no answer is not asked", () => {
    const wait = run([metric("m", { failWhen: "series[1].value > 0.3" })]).sample(0);
    expect([wait.outcome, wait.message()]).toEqual([undefined, expect.stringMatching(/^`failWhen` could not run/)]);
    expect(run([tcp("a", { failWhen: "true" })]).answer("a", false, null).outcome).toBeUndefined();
  });

  it("sees the other series beside one that is NaN", () => {
    const series = ["NaN", 0.5].map((value) => ({ labels: {}, value }));
    const wait = run([metric("m", { failWhen: "series.exists(s, s.value > 0.3)" })]);
    expect(wait.answer("m", false, { series }).outcome).toBe("failed");
  });

  it("ends nothing in a check that is optional or does not apply, nor without failFast", () => {
    for (const more of [{ optional: true }, { when: "value < 0.4" }]) {
      const wait = run([metric("m", more), tcp("a")]).sample(0.5);
      expect(wait.answer("a", true).outcome).toBe("passed");
    }
    const patient = () => run([metric("m")], { failFast: false }).sample(0.5);
    expect(patient().end()).toEqual(["failed", 60_000]);
    expect(patient().sample(0).outcome).toBe("passed");
  });

  it("judges objects once they are all there", () => {
    const failWhen = "total < 2 || objects.exists(o, o.status.is == 'Odd')";
    const wait = run([{ name: "w", resources: { type: "Widget" }, failWhen }]);
    wait.toFeeds("Widget", { type: "listing" }, { type: "objects", objects: [widget("a", "Starting")] });
    wait.put(widget("b", "Starting")).toFeeds("Widget", { type: "listed" });
    expect(wait.outcome).toBeUndefined();
    expect(wait.put(widget("b", "Odd")).outcome).toBe("failed");
  });
});

describe("around a command", () => {
  const applying = (value) =>
    run([metric("m")], { verify: true, command: "deploy" })
      .sample(value)
      .until(5000);
  const ended = (wait) => ({ type: "ended", id: wait.demands.find(({ kind }) => kind === "command").id, exitCode: 0 });

  it("a spike from before its end fails nothing, and one after it does", () => {
    const wait = applying(0.5);
    wait.send(ended(wait)).until(6000).sample(0.5, { askedAt: 4000 });
    expect(wait.outcome).toBeUndefined();
    expect(wait.sample(0.5, { askedAt: 6000 }).outcome).toBe("failed");
  });

  it("an answer that comes with its end passes nothing", () => {
    const wait = applying(0);
    const result = { ok: true, message: "", data: { value: 0 } };
    wait.send(ended(wait), { type: "probed", id: wait.demands[0].id, result, askedAt: 4900 });
    expect([wait.outcome, wait.hurried]).toEqual([undefined, [["m", 5000]]]);
    expect(wait.sample(0).outcome).toBe("passed");
  });
});

describe("an expression that is not true shows what it read", () => {
  const TOKEN = "hunter2 of the shop";
  const json = {
    db: "down",
    rate: "NaN",
    items: [1, 2],
    access_token: "t0ps3cret",
    long: TOKEN.repeat(6),
    echo: TOKEN,
  };
  const response = { status: 200, headers: { "set-cookie": "t0ps3cret" }, json };

  it.each([
    ["double(response.json.rate) < 0.01", 'response.json.rate is "NaN"'],
    ["response.status == 200 && response.json.db == 'up'", 'response.status is 200, response.json.db is "down"'],
    [
      "size(response.json.items) > variables.least",
      "response.json.items has 2 items, params.least is 2, variables.least is 3",
    ],
    ["response.json.?cache.orValue('') == 'up'", "response.json.?cache is absent"],
    ["has(response.json.cache)", "has(response.json.cache) is false"],
    ["response.json.access_token == ''", "response.json.access_token is <redacted>"],
    ["response.headers['set-cookie'] == ''", "response.headers['set-cookie'] is <redacted>"],
    ["response.json.echo == ''", 'response.json.echo is "<redacted>"'],
    ["response.json.long == ''", "response.json.long has 114 characters"],
    ["variables.encoded == ''", 'params.word is "<redacted>"'],
    ["now < timestamp('1960-01-01T00:00:00Z') || 'x' in response.json", ""],
  ])("%s", (require, values) => {
    const params = { word: { type: "string", secret: true, default: TOKEN }, least: { type: "int", default: 2 } };
    const variables = { least: "params.least + 1", encoded: "base64.encode(bytes(params.word))" };
    const wait = run([{ name: "h", http: { url: "u" }, variables, require }], { params });
    expect(wait.answer("u", true, { response }).message()).toBe(
      `u says true; not true: ${require}${values && ` (${values})`}`,
    );
  });
});

it("an http check's query and body take params, and a map is sent as JSON", () => {
  const params = { tags: { type: "list", default: ["a", "b"] } };
  const http = {
    url: "u",
    query: { tag: "${params.tags}", page: 2 },
    body: { tags: "${params.tags}", grid: [[1], [2]] },
  };
  expect(run([{ name: "h", http }], { params }).demands[0].probe).toMatchObject({
    query: { tag: ["a", "b"], page: ["2"] },
    body: '{"tags":["a","b"],"grid":[[1],[2]]}',
  });
});
