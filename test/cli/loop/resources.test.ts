import { describe, expect, it } from "vitest";
import { simulate, widget } from "../../support/simulate.ts";

const named = (...names) => [{ type: "Widget", names }];
const [ready, starting] = [(name) => widget(name, "Ready"), (name) => widget(name, "Starting")];

describe("passing", () => {
  it("waits for the end of the first list", () => {
    const wait = simulate().toFeeds("Widget", { type: "listing" }, { type: "objects", objects: [ready("a")] });
    expect(wait.until(5000).outcome).toBeUndefined();
    expect(wait.toFeeds("Widget", { type: "listed" }).outcome).toBe("passed");
  });

  it("needs all objects to be ready at one moment", () => {
    const wait = simulate().list([ready("a"), starting("b")]);
    expect(wait.put(starting("a")).put(ready("b")).outcome).toBeUndefined();
    expect(wait.put(ready("a")).outcome).toBe("passed");
  });

  it("judges events that arrive together by where they end", () => {
    const wait = simulate().list([starting("a")]);
    expect(wait.put(ready("a"), starting("a")).outcome).toBeUndefined();
  });

  it("counts what joins a selection, and not what leaves it", () => {
    const wait = simulate().list([starting("a")]);
    expect(wait.put(starting("b")).put(ready("a")).outcome).toBeUndefined();
    expect(wait.remove(starting("b")).outcome).toBe("passed");
  });

  it("drops what a fresh list no longer has", () => {
    const wait = simulate().list([ready("a"), starting("b")]);
    expect(wait.list([ready("a")]).outcome).toBe("passed");
  });

  it("does not pass an empty selection, unless that is allowed", () => {
    const wait = simulate().list([]);
    expect(wait.end()).toEqual(["timed-out", 60_000]);
    expect(wait.report().resources).toMatchObject([{ status: "NotFound", reason: "NoMatch" }]);
    expect(simulate({ allowEmpty: true }).list([]).outcome).toBe("passed");
  });

  it("never excuses a missing name or type as empty", () => {
    expect(simulate({ allowEmpty: true, targets: named("a") }).list([]).outcome).toBeUndefined();
    expect(simulate({ allowEmpty: true }).lose("missing").outcome).toBeUndefined();
  });

  it("needs each target to match something", () => {
    const wait = simulate({ targets: [{ type: "Widget" }, { type: "Part" }] }).list([ready("a")]);
    expect(wait.list([], "Part").outcome).toBeUndefined();
  });

  it("accepts other statuses without rewriting them", () => {
    const paused = [widget("a", "Suspended")];
    expect(simulate().list(paused).outcome).toBeUndefined();
    const wait = simulate({ accept: ["Suspended"] }).list(paused);
    expect(wait.report()).toMatchObject({ ready: true, status: "Suspended" });
  });

  it("is not blocked by what is ignored", () => {
    const annotated = widget("b", "Dead", { metadata: { annotations: { "kready/ignore": "true" } } });
    const wait = simulate({ ignore: ["widget/c"] }).list([ready("a"), annotated, widget("c", "Dead")]);
    expect(wait.report()).toMatchObject({ ready: true, status: "Ready" });
    expect(wait.report().resources.map((row) => row.ignored)).toEqual([undefined, true, true]);
  });

  describe.each(["part", "part/p"])("with --ignore %s", (typed) => {
    const targets = [{ type: "Widget" }, { type: "Part", names: ["p"] }];
    const started = (once) => simulate({ targets, ignore: [typed], once }).list([ready("a")]);
    const rows = (wait) => wait.report().resources.map(({ status, ignored }) => [status, ignored]);

    it("one look awaits the ignored object, and reports it", () => {
      const wait = started(true).list([widget("p", "Dead", { kind: "Part" })], "Part");
      expect([wait.outcome, rows(wait).at(-1)]).toEqual(["passed", ["Failed", true]]);
    });

    it("passes when that is slow or forbidden", () => {
      expect(started(false).outcome).toBe("passed");
      const wait = started(true).lose("forbidden", "Part");
      expect([wait.outcome, wait.report().status, rows(wait).at(-1)]).toEqual(["passed", "Ready", ["Unknown", true]]);
    });
  });

  it("judges again what read the time", () => {
    const warming = widget("a", "Starting", { status: { warming: "1970-01-01T00:00:03Z" } });
    expect(simulate().list([warming]).end()).toEqual(["passed", 3000]);
  });
});

describe("a lost connection", () => {
  it("never passes, and is the outcome if it lasts", () => {
    const wait = simulate({ stableFor: 2000 }).list([ready("a")]);
    expect(wait.until(1000).lose().end()).toEqual(["unreachable", 60_000]);
    expect(wait.report()).toMatchObject({
      status: "Unknown",
      errors: ["it is unreachable"],
      message: "1 of 1 ready, when last seen",
    });
  });

  it("starts --stable-for again, and is told once each way", () => {
    const wait = simulate({ stableFor: 2000 }).list([ready("a")]);
    wait.until(1000).lose().lose().until(5000);
    expect(wait.list([ready("a")]).end()).toEqual(["passed", 7000]);
    const notices = wait.changes.flatMap((change) => change.message ?? []);
    expect(notices).toEqual(["it is unreachable", "Connected again"]);
  });

  it("is unreachable, not timed out, when nothing ever answers", () => {
    expect(simulate().end()).toEqual(["unreachable", 60_000]);
  });

  it("proves no deletion", () => {
    const wait = simulate({ for: ["delete"], targets: named("a") }).lose("forbidden");
    expect(wait.end()).toEqual(["unreachable", 60_000]);
  });
});

describe("--stable-for", () => {
  it("counts from the last regression", () => {
    const wait = simulate({ stableFor: 5000 }).list([ready("a")]);
    wait.until(1000).put(starting("a")).until(2000).put(ready("a"));
    expect(wait.end()).toEqual(["passed", 7000]);
  });

  it("sees a regression that was over within one batch", () => {
    const wait = simulate({ stableFor: 5000 }).list([ready("a")]);
    expect(wait.until(1000).put(starting("a"), ready("a")).end()).toEqual(["passed", 6000]);
  });

  it("is not reset by a change that stays ready, but is by a replacement", () => {
    const wait = () =>
      simulate({ stableFor: 5000 })
        .list([ready("a")])
        .until(1000);
    expect(wait().put(ready("a")).end()).toEqual(["passed", 5000]);
    const replaced = wait().put(widget("a", "Ready", { metadata: { uid: "new" } }));
    expect(replaced.end()).toEqual(["passed", 6000]);
    expect(replaced.changes).toContainEqual({ type: "notice", message: expect.stringContaining("was replaced") });
  });

  it.each([false, true])("is satisfied by a final verdict (the host confirms feeds: %s)", (confirmsFeeds) => {
    expect(simulate({ stableFor: 5000, confirmsFeeds }).list([widget("a", "Done")]).outcome).toBe("passed");
  });

  it("ends only once a host that can has confirmed its feeds, after the time is up", () => {
    const wait = simulate({ stableFor: 5000, confirmsFeeds: true }).list([ready("a")]);
    expect(wait.until(4999).loop.awaitsConfirmation()).toBe(false);
    wait.loop.confirmFeeds(4999);
    expect([wait.until(6000).outcome, wait.loop.awaitsConfirmation()]).toEqual([undefined, true]);
    wait.loop.confirmFeeds(5000);
    expect(wait.send().outcome).toBe("passed");
  });

  it("is named as the cause when all is ready at the deadline", () => {
    const wait = simulate({ stableFor: 5000 }).list([starting("a")]);
    expect(wait.until(56_000).put(ready("a")).end()).toEqual(["timed-out", 60_000]);
    expect(wait.report().message).toBe("1 of 1 ready, but not seen to be stable for long enough");
  });

  it("asks for no confirmation when it is not given", () => {
    expect(simulate({ confirmsFeeds: true }).list([ready("a")]).outcome).toBe("passed");
  });
});

describe("a final verdict", () => {
  it("outlives its object, even if only the deletion shows it", () => {
    const wait = simulate({ targets: named("a", "b") }).list([starting("a"), starting("b")]);
    expect(wait.remove(widget("a", "Done")).put(ready("b")).outcome).toBe("passed");
  });

  it("is reset by a replacement", () => {
    const wait = simulate({ targets: named("a", "b") }).list([widget("a", "Done"), starting("b")]);
    wait.remove(widget("a", "Done")).put(widget("a", "Starting", { metadata: { uid: "new" } }));
    expect(wait.put(ready("b")).outcome).toBeUndefined();
  });

  it("is the only one to outlive its object", () => {
    const wait = simulate({ targets: named("a", "b") }).list([ready("a"), starting("b")]);
    expect(wait.remove(ready("a")).put(ready("b")).rows()).toEqual([
      ["a", "NotFound", false],
      ["b", "Ready", true],
    ]);
  });
});

describe("failing", () => {
  it("is at once for a failure that happens, is final, or is tied to the spec", () => {
    const current = widget("a", "Failed", { metadata: { generation: 2 }, status: { observedGeneration: 2 } });
    expect(
      simulate()
        .list([starting("a")])
        .put(widget("a", "Failed")).outcome,
    ).toBe("failed");
    expect(simulate().list([widget("a", "Dead")]).outcome).toBe("failed");
    expect(simulate().list([current]).outcome).toBe("failed");
  });

  it("gives a failure that was already there 10 s to change", () => {
    const wait = () => simulate().list([widget("a", "Failed")]);
    expect(wait().end()).toEqual(["failed", 10_000]);
    expect(wait().until(9000).put(ready("a")).outcome).toBe("passed");
  });

  it("is put off to the deadline by --no-fail-fast", () => {
    const wait = () =>
      simulate({ failFast: false })
        .list([starting("a")])
        .put(widget("a", "Failed"));
    expect(wait().end()).toEqual(["failed", 60_000]);
    expect(wait().until(30_000).put(ready("a")).outcome).toBe("passed");
  });

  it("waits through Degraded, unless --degraded-for runs out, which only Ready resets", () => {
    const degraded = widget("a", "Degraded");
    expect(simulate().list([degraded]).end()).toEqual(["timed-out", 60_000]);
    const wait = () =>
      simulate({ degradedFor: 5000 })
        .list([degraded, starting("b")])
        .until(1000);
    expect(wait().put(starting("a")).end()).toEqual(["failed", 5000]);
    expect(wait().put(ready("a")).until(2000).put(degraded).end()).toEqual(["failed", 7000]);
  });

  it("ends an unmet --for only when it is final", () => {
    const wait = (is) =>
      simulate({ for: ["condition=Synced"] })
        .list([starting("a")])
        .put(widget("a", is));
    expect([wait("Dead").outcome, wait("Failed").outcome]).toEqual(["failed", undefined]);
    expect(simulate({ for: ["delete"] }).list([widget("a", "Dead")]).outcome).toBeUndefined();
  });
});

describe("--min", () => {
  it("counts an object that two targets match once", () => {
    const wait = simulate({ min: 2, targets: [{ type: "Widget" }, ...named("a")] }).list([ready("a"), starting("b")]);
    expect(wait.outcome).toBeUndefined();
    expect(wait.put(ready("c")).outcome).toBe("passed");
  });

  it("fails early only when too few named objects are left", () => {
    const objects = [ready("a"), widget("b", "Dead"), starting("c")];
    expect(simulate({ min: 2 }).list(objects).put(widget("c", "Dead")).outcome).toBeUndefined();
    const wait = simulate({ min: 2, targets: named("a", "b", "c") }).list(objects);
    expect(wait.outcome).toBeUndefined();
    expect(wait.put(widget("c", "Dead")).outcome).toBe("failed");
  });
});

describe("related objects", () => {
  const whole = widget("a", "Starting", { status: { parts: true } });
  const part = (is) => widget("p", is, { kind: "Part", metadata: { labels: { of: "a" } } });
  const kindsOf = (wait) => wait.demands.flatMap(({ resource }) => resource?.kind ?? []);

  it("are asked for only once a rule reads them", () => {
    const wait = simulate().list([starting("a")]);
    expect(kindsOf(wait)).toEqual(["Widget"]);
    expect(kindsOf(wait.put(whole))).toEqual(["Widget", "Part"]);
  });

  it("are causes, and their changes are judged", () => {
    const wait = simulate()
      .list([whole])
      .list([part("Degraded")], "Part");
    expect(wait.report().resources[0].causes).toMatchObject([{ name: "p", status: "Degraded" }]);
    expect(wait.put(part("Ready")).outcome).toBe("passed");
  });

  it("hold back a pass while they are fetched or unreachable, but not when forbidden", () => {
    const wait = simulate().list([widget("a", "Ready", { status: { parts: true } })]);
    expect(wait.outcome).toBeUndefined();
    expect(wait.lose("unreachable", "Part").outcome).toBeUndefined();
    expect(wait.lose("forbidden", "Part").until(5000).report()).toMatchObject({
      ready: true,
      resources: [{ unavailable: ["parts"] }],
    });
  });
});

describe("one look", () => {
  it.each([
    ["Ready", "passed"],
    ["Starting", "not-ready"],
    ["Failed", "failed"],
  ])("at an object that is %s ends as %s with the first list", (is, outcome) => {
    expect(
      simulate({ once: true })
        .list([widget("a", is)])
        .end(),
    ).toEqual([outcome, 0]);
  });

  it("ranks a failure above a part that cannot be read", () => {
    const wait = (is) => simulate({ once: true, targets: [{ type: "Widget,Part" }] }).list([widget("a", is)]);
    expect(wait("Dead").lose("forbidden", "Part").outcome).toBe("failed");
    expect(wait("Starting").lose("forbidden", "Part").outcome).toBe("unreachable");
  });
});

it("an interruption ends the wait with its last report", () => {
  const wait = simulate()
    .list([starting("a")])
    .send({ type: "interrupted" });
  expect(wait.report()).toMatchObject({ outcome: "interrupted", ready: false, resources: [{ name: "a" }] });
});
