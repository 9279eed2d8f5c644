import { createEngine, parsePolicies } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { WORKLOAD_KINDS } from "../../support/kinds.ts";
import { CRASHED, CREATING, deploymentOf, running } from "../../support/workloads.ts";

const [SECOND, HOUR] = [1000, 3_600_000];
const { policies } = parsePolicies(`
apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: app}
spec:
  match: [{group: example.com, kind: App}]
  word: status.?phase
  revision: status.?commit
  progress: status.?done.orValue(0)
  prerequisite: word != 'Following'
  rules:
    - {name: up, is: Up, status: Ready}
    - {name: broken, is: Broken, status: Degraded}
    - {name: lost, is: Lost, status: Failed}
    - {name: slow, is: Slow, status: Progressing, stuckAfter: 20s}
    - {name: coming, status: Progressing}
`);
const engine = createEngine({ layers: [builtinPolicies, policies] });
const APP = { group: "example.com", version: "v1", kind: "App", plural: "apps", namespaced: true };

/** Runs a story of `[second, name, phase or status]` for Apps, or `[second, objects]`. Gives how and when it ended. */
function verify(story, { onCommand, logOf, targets = [{ type: "App" }], ...options } = {}) {
  const kinds = [...WORKLOAD_KINDS, APP];
  const cluster = fakeCluster({ now: HOUR, kinds, logOf, onCommand: (end) => onCommand(cluster, end) });
  for (const [second, name, state] of story) {
    const status = typeof state === "string" ? { phase: state } : state;
    const app = { apiVersion: "example.com/v1", kind: "App", metadata: { name, namespace: "default" }, status };
    cluster.at(HOUR + second * SECOND, () => (Array.isArray(name) ? name : [app]).forEach(cluster.put));
  }
  const [outcome, time] = cluster
    .until(HOUR)
    .start({ engine, targets, verify: true, timeout: 600_000, ...options })
    .end();
  return { ended: `${outcome} ${(time - HOUR) / SECOND}`, report: cluster.report(), cluster };
}

// biome-ignore format: a story reads best on one line
describe("giving up", () => {
  it.each([
    ["comes 90 s after Degraded", [[0, "web", "Broken"]], "failed 90"],
    ["comes 90 s after what the policy allows", [[0, "web", "Slow"]], "failed 110"],
    ["never comes for plain progress", [[0, "web", "Coming"]], "timed-out 600"],
    ["does not count a slow start after a fault", [[0, "web", "Broken"], [80, "web", "Coming"], [300, "web", "Up"]], "passed 300"],
    ["adds up the times of being stuck", [[0, "web", "Broken"], [50, "web", "Coming"], [70, "web", "Broken"]], "failed 110"],
    ["waits while another target is on its way", [[0, "web", "Broken"], [0, "db", "Coming"], [50, "db", "Up"]], "failed 140"],
    ["allows for a long back-off after that", [[0, "web", "Broken"], [0, "db", "Coming"], [160, "db", "Up"], [315, "web", "Up"]], "passed 315"],
    ["waits only until the other is stuck too", [[0, "web", "Broken"], [0, "db", "Slow"]], "failed 110"],
    ["does not wait for what only follows", [[0, "web", "Broken"], [0, "door", "Following"]], "failed 90"],
    ["starts again with each step of a rollout", [0, 60, 120].map((at) => [at, "web", { phase: "Broken", done: at }]), "failed 210"],
    ["does not for a step back and forth", [1, 0, 1].map((done, i) => [i * 30, "web", { phase: "Broken", done }]), "failed 90"],
  ])("%s", (_, story, ended) => {
    expect(verify(story).ended).toBe(ended);
  });

  it("under wait, --degraded-for counts what is stuck, and waits for nothing else", () => {
    const story = [[0, "web", "Slow"], [0, "db", "Coming"]];
    expect(verify(story, { verify: false, degradedFor: 5000 }).ended).toBe("failed 25");
    expect(verify(story, { verify: false }).ended).toBe("timed-out 600");
  });

  it("names the culprit and its cause", () => {
    const { report } = verify([[0, deploymentOf(CRASHED)]], { targets: [{ type: "Deployment" }] });
    expect(report.message).toMatch(/deployment.apps\/web has been stuck for 1m30s \(Error\): .*exited with code 1/);
  });

  it("does not count the time that an image took against the probe", () => {
    const story = [[0, deploymentOf(CREATING, { probed: true })], [300, deploymentOf({ ...running(HOUR + 300 * SECOND), ready: false }, { probed: true })]];
    expect(verify(story, { targets: [{ type: "Deployment" }] }).ended).toBe("failed 420");
  });

  it("does not let the deadline cut a new container's settling short", () => {
    const story = [[0, deploymentOf(CREATING)], [598, deploymentOf(running(HOUR + 598 * SECOND))]];
    const { ended, report } = verify(story, { targets: [{ type: "Deployment" }] });
    expect([ended, report.message]).toEqual(["timed-out 600", expect.stringContaining("stable for long enough")]);
  });

  it("holds a new container that has a probe, and not an old one", () => {
    const ended = (since) => verify([[0, deploymentOf(running(since), { probed: true })]], { targets: [{ type: "Deployment" }] }).ended;
    expect([ended(HOUR), ended(0)]).toEqual(["passed 10", "passed 0"]);
  });
});

// biome-ignore format: a story reads best on one line
describe("the command", () => {
  const ending = (second, end = { exitCode: 0 }) => ({
    command: "deploy",
    onCommand: (cluster, tell) => cluster.at(HOUR + second * SECOND, () => tell(end)),
  });

  it.each([
    ["must end before anything passes", [[0, "web", "Up"]], ending(30), "passed 30"],
    ["may mend what was stuck", [[0, "web", "Broken"], [200, "web", "Up"]], ending(150), "passed 200"],
    ["may mend what had failed", [[0, "web", "Lost"], [35, "web", "Up"]], ending(30), "passed 35"],
    ["leaves a failure to count after it", [[0, "web", "Lost"]], ending(30), "failed 40"],
    ["fails with a code", [[0, "web", "Up"]], ending(30, { exitCode: 7 }), "failed 30"],
    ["fails with a signal", [[0, "web", "Up"]], ending(30, { signal: "SIGKILL" }), "failed 30"],
    ["does not move the deadline", [[0, "web", "Up"]], ending(900), "timed-out 600"],
  ])("%s", (_, story, options, ended) => {
    expect(verify(story, options).ended).toBe(ended);
  });

  it.each([["Complete", "Failed", "failed 20"], ["Failed", "Complete", "passed 20"]])(
    "that deletes a Job which is %s waits for the next one", (old, next, ended) => {
    const job = (uid, type) => ({ apiVersion: "batch/v1", kind: "Job", metadata: { name: "migrate", namespace: "default", uid }, status: { conditions: [{ type, status: "True" }] } });
    const onCommand = (cluster, tell) => {
      cluster.at(HOUR + 2000, () => cluster.remove(job("1", old)));
      cluster.at(HOUR + 5000, () => tell({ exitCode: 0 }));
    };
    const options = { command: "deploy", onCommand, targets: [{ type: "Job", names: ["migrate"] }] };
    expect(verify([[0, [job("1", old)]], [20, [job("2", next)]]], options).ended).toBe(ended);
  });

  it("does not pass on a watch that has missed what it did", () => {
    const onCommand = (cluster, tell) => {
      cluster.silence("App", HOUR);
      cluster.at(HOUR + 2000, () => tell({ exitCode: 0 }));
    };
    expect(verify([[0, "web", "Up"], [1, "web", "Broken"]], { command: "deploy", onCommand }).ended).toBe("failed 92");
  });

  it("that rolls back leaves the cause and its log in the report", () => {
    const story = [[0, deploymentOf(running(0))], [5, deploymentOf(CREATING)], [10, deploymentOf(CRASHED)], [20, deploymentOf(running(0))]];
    const options = { targets: [{ type: "Deployment" }], logLines: 5, logOf: () => ({ lines: ["no such table"] }) };
    const { report, cluster } = verify(story, { ...options, ...ending(30, { exitCode: 1 }) });
    expect(report).toMatchObject({
      message: expect.stringMatching(/deploy ended with code 1\. deployment.apps\/web: .*exited with code 1/),
      command: { name: "deploy", exitCode: 1 },
      resources: [{ status: "Ready" }],
      earlier: [{ status: "Degraded", logs: [{ lines: ["no such table"] }] }],
    });
    expect(cluster.changes.filter(({ type }) => type === "log")).toHaveLength(1);
  });
});

// biome-ignore format: a story reads best on one line
describe("--revision", () => {
  const [OLD, NEW] = ["a", "b"].map((digit) => `main@sha1:${digit.repeat(40)}`);
  const at = (phase, commit) => ({ phase, commit });
  const revision = "bbbbbbb";

  it.each([
    ["waits for it", [[0, "web", at("Up", OLD)], [200, "web", at("Up", NEW)]], "passed 200"],
    ["sits through a failure at another", [[0, "web", at("Lost", OLD)], [200, "web", at("Up", NEW)]], "passed 200"],
    ["fails at it", [[0, "web", at("Up", OLD)], [200, "web", at("Lost", NEW)]], "failed 200"],
    ["does not pass where none is reported", [[0, "web", "Up"]], "timed-out 600"],
  ])("%s", (_, story, ended) => {
    expect(verify(story, { revision }).ended).toBe(ended);
  });

  it("is a mistake where no target has one, and then no command runs", () => {
    const { cluster } = verify([[0, deploymentOf(CREATING)]], { revision, targets: [{ type: "Deployment" }], command: "deploy" });
    expect([cluster.mistake.code, cluster.demands.some(({ kind }) => kind === "command")]).toEqual(["no-revision", false]);
  });
});

// biome-ignore format: a story reads best on one line
it.each([
  ["--require holds beside the verdict", { require: ["status.done > 1"] }, "passed 20"],
  ["--for alone does not", { for: ["cel=status.done > 1"] }, "passed 10"],
  ["--for can ask for the verdict", { for: ["cel=status.done > 1 && statusOf(self) == 'Ready'"] }, "passed 20"],
])("%s", (_, options, ended) => {
  const story = [[0, "web", { phase: "Up", done: 1 }], [10, "web", { phase: "Broken", done: 2 }], [20, "web", { phase: "Up", done: 2 }]];
  expect(verify(story, options).ended).toBe(ended);
});

it("--min-ready passes once enough Pods have proved themselves, though others keep coming", () => {
  const [pod, set, deployment] = deploymentOf(CREATING);
  const story = [0, 4, 8, 12, 16, 20].map((second, index) => {
    const [up] = deploymentOf(running(HOUR + second * SECOND));
    const status = { observedGeneration: 1, replicas: 9, updatedReplicas: 9, availableReplicas: index + 1 };
    const scaled = { ...deployment, spec: { ...deployment.spec, replicas: 9 }, status };
    return [second, [pod, { ...up, metadata: { ...up.metadata, name: `up-${index}` } }, set, scaled]];
  });
  expect(verify(story, { targets: [{ type: "Deployment" }], minReady: "2" }).ended).toBe("passed 14");
});
