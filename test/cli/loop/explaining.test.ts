import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { CRASHED, CREATING, deploymentOf, running } from "../../support/workloads.ts";

const HOUR = 3_600_000;
const targets = [{ type: "Deployment", names: ["web"] }];
const UNREADY = { ...running(HOUR), ready: false };

function started(container, host, options) {
  const cluster = fakeCluster({ now: HOUR, ...host });
  deploymentOf(container, { probed: true }).forEach(cluster.put);
  return cluster.start({ targets, timeout: 20_000, ...options });
}
const slowly = (kind, milliseconds) => (demand) =>
  (demand?.resource?.kind ?? demand?.kind) === kind ? milliseconds : 0;
const podIn = (cluster) => cluster.report().resources[0].causes[0];

describe("a log", () => {
  it.each([
    ["crashed", CRASHED],
    ["is up and not ready", UNREADY],
  ])("of a container that %s is read while the wait goes on, however slow the kubelet is", (_, container) => {
    const cluster = started(
      container,
      { latency: slowly("log", 8000), logOf: () => ({ lines: ["why"] }) },
      { logLines: 5 },
    );
    expect(cluster.end()).toEqual(["timed-out", HOUR + 20_000]);
    expect([podIn(cluster).logs[0].lines, cluster.report().notes]).toEqual([["why"], undefined]);
  });

  it("that is still being written is the latest that was read", () => {
    let readings = 0;
    const cluster = started(UNREADY, { logOf: () => ({ lines: [`reading ${++readings}`] }) }, { logLines: 5 });
    cluster.end();
    expect(podIn(cluster).logs[0].lines).toEqual(["reading 7"]);
  });

  it("is kept when a later reading gives nothing", () => {
    const answers = [{ lines: ["why"] }, { lines: [], problem: "gone" }];
    const cluster = started(UNREADY, { logOf: () => answers.shift() ?? { lines: [] } }, { logLines: 5 });
    cluster.end();
    expect(podIn(cluster).logs[0].lines).toEqual(["why"]);
  });

  it("that never comes holds up one look for 3 s, and is a note", () => {
    const host = { latency: slowly("log", HOUR), logOf: () => ({ lines: [] }) };
    const cluster = started(CRASHED, host, { logLines: 5, once: true });
    expect(cluster.end()).toEqual(["not-ready", HOUR + 3000]);
    expect(cluster.report().notes).toEqual([expect.stringContaining("no answer in time")]);
  });
});

describe("Events", () => {
  it("are not asked for by a wait that passes at its first look", () => {
    const cluster = started(running(0));
    expect(cluster.end()[0]).toBe("passed");
    expect(JSON.stringify(cluster.demands)).not.toContain("Event");
  });

  it("that never come hold up no pass", () => {
    const cluster = started(CREATING, { latency: slowly("Event", HOUR) });
    cluster.at(HOUR + 1000, () => deploymentOf(running(HOUR), { probed: true }).forEach(cluster.put));
    expect(cluster.end()).toEqual(["passed", HOUR + 1000]);
  });

  it("are told once, and are in the report", () => {
    const cluster = started(CREATING).until(HOUR + 1000);
    const involvedObject = { kind: "Pod", name: "web-a-1" };
    for (const count of [1, 2]) {
      const metadata = { name: "event", namespace: "default" };
      cluster.put({
        apiVersion: "v1",
        kind: "Event",
        metadata,
        type: "Warning",
        reason: "NoNetwork",
        message: "why",
        count,
        involvedObject,
      });
      cluster.until(cluster.now + 1000);
    }
    expect(cluster.changes.filter(({ type }) => type === "event")).toMatchObject([{ object: involvedObject }]);
    expect(podIn(cluster).events).toMatchObject([{ reason: "NoNetwork", count: 2 }]);
  });
});
