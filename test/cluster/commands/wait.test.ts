import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { condition, crdOf, custom, jobNamed, POD_READY, podNamed, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { folderWith, ISOLATED_ENV, ROOT } from "../../support/run-kready.ts";
import { runProgram } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

describe.skipIf(!canRunPlane())("kready wait, with real controllers", () => {
  const plane = sharedPlane({ controllers: true });
  beforeAll(() => plane.apply(crdOf("Widget")));

  /** A namespace with Widgets that have no status yet. */
  async function withWidgets(...names) {
    const ns = await inNamespace(plane);
    await plane.apply(names.map((name) => custom("Widget", ns.name, name)));
    const set = (name, ready, message = `now ${ready}`) =>
      plane.patchStatus(ns.pathOf("example.com", `widgets/${name}`), condition("Ready", ready, { message }));
    return { ...ns, set };
  }

  it("says under --for that an object is ignored", async () => {
    const ns = await withWidgets("a");
    const result = await ns.run("wait widget/a --for=condition=Ready --ignore widget/a");
    expect(result).toMatchObject({ code: 0, stdout: "", stderr: expect.stringContaining("/a is ignored") });
  });

  it("does not take a required kind that the cluster lacks for one with no objects", async () => {
    const ns = await withWidgets("a");
    const spec = {
      match: [{ group: "example.com", kind: "Widget" }],
      related: { web: { group: "apps", kind: "Deploymnet", name: "web", required: true } },
      rules: [{ name: "up", when: "related.web.all(web, statusOf(web) == 'Ready')", status: "Ready" }],
    };
    const policy = { apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name: "widget" }, spec };
    const cwd = folderWith({ ".kready/widget.json": JSON.stringify(policy) });
    expect(await ns.report("check widget/a", { cwd })).toMatchObject({
      code: 1,
      resources: [{ status: "Unknown", unavailable: ["web"] }],
    });
  });

  it("ends with 3 and the reason when a Job fails, also under --for", async () => {
    const ns = await inNamespace(plane);
    const waits = [ns.start("wait job/migrate"), ns.start("wait job/migrate --for=condition=Complete")];
    await Promise.all(waits.map((wait) => wait.says(/NotFound/)));
    await plane.apply(jobNamed(ns.name, "migrate"));
    await plane.patchStatus((await ns.pods("app=migrate"))[0], { phase: "Failed" });
    for (const { code, stdout, stderr } of await Promise.all(waits.map((wait) => wait.done))) {
      expect([code, stdout + stderr]).toEqual([3, expect.stringContaining("BackoffLimitExceeded")]);
    }
  });

  it("passes a collected Job that it saw complete, and no other", async () => {
    const ns = await withWidgets("other");
    await plane.apply(jobNamed(ns.name, "brief", { ttlSecondsAfterFinished: 0 }));
    const wait = ns.start("wait job/brief widget/other");
    await wait.says(/job.batch\/brief Progressing/);
    await plane.patchStatus((await ns.pods("app=brief"))[0], { phase: "Succeeded" });
    expect((await ns.run("wait job/brief --for=delete")).code).toBe(0);
    await ns.set("other", "True");
    expect((await wait.done).code).toBe(0);
    expect(await ns.report("wait job/brief --timeout=0")).toMatchObject({ code: 1, status: "NotFound" });
  });

  it("follows a rollout, through which selected Pods come and go", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(workload("Deployment", ns.name, "web"));
    const [stuck] = await ns.pods("app=web");
    const waits = [ns.start("wait pods -l app=web"), ns.start("wait deploy/web")];
    await Promise.all(waits.map((wait) => wait.says(/Progressing/)));
    await plane.api("PATCH", ns.pathOf("apps", "deployments/web"), {
      spec: { template: { metadata: { labels: { v: "2" } } } },
    });
    await plane.patchStatus((await ns.pods("v=2"))[0], POD_READY);
    const [pods, deployment] = await Promise.all(waits.map((wait) => wait.done));
    expect([pods.code, deployment.code]).toEqual([0, 0]);
    expect(pods.stdout).not.toContain(stuck.split("/").at(-1));
  });

  it("does not pass while one object regresses and another becomes ready", async () => {
    const ns = await withWidgets("a", "b");
    await ns.set("a", "True");
    const wait = ns.start("wait widgets --all");
    await wait.says(/b Progressing/);
    await ns.set("a", "False");
    await ns.set("b", "True");
    await wait.says(/b Ready/);
    await ns.set("a", "True", "back again");
    expect(await wait.done).toMatchObject({ code: 0, stdout: expect.stringContaining("back again") });
  });

  it("does not take a Ready that does not last for stable", async () => {
    const ns = await withWidgets("a");
    const wait = ns.start("wait widget/a --stable-for=4s --timeout=6s");
    await wait.says(/Progressing/);
    await ns.set("a", "True");
    await wait.says(/a Ready/);
    await ns.set("a", "False");
    expect((await wait.done).code).toBe(1);
  });

  it("counts a node that joins, and reports only the one that wants a CNI", async () => {
    const ns = await inNamespace(plane);
    const node = (name, status) => plane.api("POST", "/api/v1/nodes", { metadata: { name }, status });
    await node("a", condition("Ready", "True"));
    await node("b", condition("Ready", "False"));
    const wait = ns.start("wait nodes --all --problems");
    await wait.says(/node\/b Progressing/);
    await node("c", condition("Ready", "False", { message: "cni plugin not initialized" }));
    await plane.patchStatus("/api/v1/nodes/b", condition("Ready", "True"));
    await wait.says(/node\/b Ready/);
    wait.child.kill("SIGTERM");
    const { code, stdout } = await wait.done;
    expect([code, stdout.match(/^node\/.*/gm)]).toEqual([143, [expect.stringMatching(/^node\/c .*cni plugin/)]]);
  });

  it("waits through a ScaledObject that is Degraded, unless told how long", async () => {
    const ns = await inNamespace(plane);
    const crd = crdOf("ScaledObject");
    await plane.apply([
      { ...crd, metadata: { name: "scaledobjects.keda.sh" }, spec: { ...crd.spec, group: "keda.sh" } },
      { ...custom("ScaledObject", ns.name, "a"), apiVersion: "keda.sh/v1" },
    ]);
    const path = ns.pathOf("keda.sh", "scaledobjects/a");
    await plane.patchStatus(path, condition("Ready", "False", { reason: "ScaledObjectCheckFailed" }));
    const wait = ns.start("wait scaledobject/a");
    await wait.says(/Degraded/);
    expect(await ns.report("wait scaledobject/a --degraded-for=1s")).toMatchObject({ code: 3, status: "Degraded" });
    await plane.patchStatus(path, condition("Ready", "True"));
    expect((await wait.done).code).toBe(0);
  });

  it("on Ctrl-C says what is not ready, for how long, and its latest warnings", async () => {
    const ns = await inNamespace(plane);
    await plane.apply([
      podNamed(ns.name, "web"),
      {
        ...{ apiVersion: "v1", kind: "Event", metadata: { name: "e", namespace: ns.name }, type: "Warning", count: 4 },
        ...{ reason: "FailedMount", message: "secret tls not found" },
        involvedObject: { kind: "Pod", namespace: ns.name, name: "web" },
      },
    ]);
    const wait = ns.start("wait pod/web");
    await wait.says(/Progressing/);
    wait.child.kill("SIGINT");
    const { code, stdout } = await wait.done;
    expect(code).toBe(130);
    expect(stdout).toMatch(
      /FOR +MESSAGE\npod\/web .* \d+s .*\n.*FailedMount \(x4\): secret tls not found\n\nInterrupted/,
    );
  });

  it("streams changes and then the report, and mentions a replacement", async () => {
    const ns = await withWidgets("a");
    const wait = ns.start("wait widget/a -o ndjson");
    await wait.says(/Progressing/);
    await plane.api("DELETE", ns.pathOf("example.com", "widgets/a"));
    await plane.apply(custom("Widget", ns.name, "a"));
    await ns.set("a", "True");
    const lines = (await wait.done).stdout.trim().split("\n").map(JSON.parse);
    expect(lines.map((line) => line.resource?.status ?? line.outcome ?? line.message)).toEqual([
      ...["Progressing", "NotFound", expect.stringContaining("was replaced"), "Progressing", "Ready", "passed"],
    ]);
  });

  it("with --no-wait reports and exits 0", async () => {
    const ns = await withWidgets("a");
    expect(await ns.report("wait widget/a --no-wait")).toMatchObject({ code: 0, ready: false, outcome: "not-ready" });
  });

  it("spends one list and one watch on any number of named objects", async () => {
    const names = Array.from({ length: 30 }, (_, index) => `w${index}`);
    const ns = await withWidgets(...names);
    const wait = ns.start(["wait", "widgets", ...names]);
    await wait.says(/w29 Progressing/);
    for (const name of names) await ns.set(name, "True");
    expect((await wait.done).code).toBe(0);
    const requests = plane.auditedRequests().filter(({ uri }) => uri.includes(`${ns.name}/widgets`));
    expect(requests.map(({ verb }) => verb)).toEqual(["list", "watch"]);
  });

  it("polls by name for a role that allows only get, and names the verb that a selector needs", async () => {
    const ns = await withWidgets("a");
    await plane.kubectl(["create", "role", "get", "--verb=get", "--resource=widgets", "-n", ns.name]);
    await plane.kubectl(["create", "rolebinding", "get", "--role=get", "--user=limited", "-n", ns.name]);
    const limited = { env: { KUBECONFIG: plane.limitedKubeconfig } };
    const wait = ns.start("wait widget/a", limited);
    await wait.says(/Progressing/);
    await ns.set("a", "True");
    expect((await wait.done).code).toBe(0);
    expect(await ns.report("check widgets --all", limited)).toMatchObject({
      code: 4,
      errors: [expect.stringContaining("list")],
    });
  });

  it("as a library, writes nothing and lets its process end, however the call ends", async () => {
    const ns = await withWidgets("a", "b");
    await ns.set("b", "True");
    const script = `
      import { check, wait } from ${JSON.stringify(pathToFileURL(join(ROOT, "packages/cli/dist/index.js")))};
      const options = ${JSON.stringify({ kubeconfig: plane.kubeconfig, namespace: ns.name, targets: ["widget/a"] })};
      const stop = new AbortController();
      const onProgress = (report) => report.status === "Progressing" && stop.abort();
      const reports = [
        await check(options),
        await wait({ ...options, targets: ["widget/b"], gate: "cluster", only: ["api"] }),
        await wait({ ...options, timeout: "1s" }),
        await wait({ ...options, signal: stop.signal, onProgress }),
        await wait({ ...options, timeout: "soon" }).catch((error) => ({ outcome: error.name })),
      ];
      await new Promise((resolve) => setTimeout(resolve, 100)).then(() => new Promise(setImmediate));
      const left = process.getActiveResourcesInfo().filter((name) => /TCP|TLS|Timeout/.test(name));
      console.log([...reports.map((report) => report.outcome), ...left].join());`;
    expect(await runProgram(process.execPath, ["--input-type=module", "-e", script], { env: ISOLATED_ENV })).toEqual({
      code: 0,
      stdout: "not-ready,passed,timed-out,interrupted,UsageError\n",
      stderr: "",
    });
  });
});
