import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeAll, describe, expect, it } from "vitest";
import { parseAllDocuments } from "yaml";
import { writeContexts } from "../../support/contexts.ts";
import { freePort } from "../../support/daemon.ts";
import { condition, crdOf, custom } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { hasPrograms, requireProgram } from "../../support/programs.ts";
import { folderWith, ROOT, startKready } from "../../support/run-kready.ts";
import { runPrometheus } from "../../support/run-prometheus.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const example = (name) => readFileSync(join(ROOT, "examples/watch", name), "utf8");
const soon = (look) => expect.poll(look, { timeout: 60_000, interval: 200 });
const thing = (kind, namespace, name, ready) =>
  custom(kind, namespace, name, { status: condition("Ready", ready ? "True" : "False", { message: "Some words" }) });

/** Starts a watch that listens, and gives ways to ask it. */
async function listening(start, words) {
  const port = await freePort();
  const running = start([...words.split(" "), `--listen=${port}`]);
  await running.says(new RegExp(`at http://127.0.0.1:${port}`));
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  return {
    ...running,
    port,
    get,
    metrics: async () => (await get("/metrics")).text(),
    report: async () => (await get("/report")).json(),
  };
}

describe.skipIf(!canRunPlane())("watch", () => {
  const plane = sharedPlane();
  beforeAll(() => plane.apply(crdOf("Widget", { subresource: false })));

  it("follows a CRD that comes later, and lets go of it and its series when it is deleted", async () => {
    const { name, start } = await inNamespace(plane);
    await plane.apply(thing("Widget", name, "stays", true));
    const watch = await listening(start, "watch");
    await watch.says(/stays Ready/);
    await plane.apply(crdOf("Gadget", { subresource: false }));
    await plane.apply(thing("Gadget", name, "a", false));
    await watch.says(/gadget.example.com\/a Progressing/);
    await plane.apply(thing("Gadget", name, "a", true));
    await watch.says(/a Progressing -> Ready/);
    const labels = `context="test",group="example.com",kind="Gadget",namespace="${name}",name="a"`;
    expect((await watch.metrics()).split("\n").filter((line) => line.includes("Gadget"))).toEqual([
      `kready_resource_ready{${labels}} 1`,
      `kready_resource_status{${labels},status="Ready"} 1`,
      `kready_resource_warnings{${labels}} 0`,
    ]);

    await plane.api("DELETE", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/gadgets.example.com");
    await watch.says(/a Ready -> removed/);
    const requests = () => plane.auditedRequests().filter(({ uri }) => uri.includes(`${name}/gadgets`)).length;
    const inTwoSeconds = async (before = requests()) => sleep(2000).then(() => requests() - before);
    await watch.says(/gadgets.*\n/);
    await soon(inTwoSeconds).toBe(0);
    expect(await watch.metrics()).not.toContain("Gadget");
    expect(await watch.report()).toMatchObject({ ready: true, resources: [{ name: "stays" }] });
    watch.child.kill("SIGTERM");
    expect(await watch.done).toMatchObject({ code: 143, stdout: expect.not.stringContaining("unreachable") });
  });

  it("vouches for nothing while its token is refused, and goes on with a new one", async () => {
    const { name, start } = await inNamespace(plane);
    await plane.apply(thing("Widget", name, "a", true));
    const path = join(folderWith(), "config");
    writeContexts(path, { test: { ...plane, token: "has-expired-by-now" } });
    const watch = await listening(start, `watch widgets -o ndjson --kubeconfig ${path}`);
    await watch.says(/"type":"cluster","reachable":false/);
    expect(await watch.metrics()).toContain('kready_cluster_reachable{context="test"} 0');
    writeContexts(path, { test: plane });
    await watch.says(/"reachable":true.*"status":"Ready"/s);
  });

  it("ends when its reader has left", async () => {
    const { name, start } = await inNamespace(plane);
    const watch = start("watch widgets");
    watch.child.stdout.destroy();
    await plane.apply(thing("Widget", name, "a", true));
    expect(await watch.done).toMatchObject({ code: 0, stderr: "" });
  });

  it("reads all of a cluster with the example's role and arguments, but no Secret", async () => {
    expect(await plane.kubectl(["apply", "--warnings-as-errors", "-f", "-"], example("kready.yaml"))).toMatchObject({
      code: 0,
    });
    const token = (await plane.kubectl(["create", "token", "kready", "-n", "kready"])).stdout.trim();
    const KUBECONFIG = writeContexts(join(folderWith(), "config"), { pod: { ...plane, token } });
    const documents = parseAllDocuments(example("kready.yaml")).map((each) => each.toJS());
    const { args } = documents.find(({ kind }) => kind === "Deployment").spec.template.spec.containers[0];
    const words = args.filter((arg) => !arg.startsWith("--listen")).join(" ");
    const watch = await listening((all) => startKready(all, { env: { KUBECONFIG } }), words);
    await soon(watch.metrics).toMatch(/kready_resource_ready.*kind="Deployment",namespace="kready",name="kready"\} 0/);
    await soon(async () => (await watch.report()).errors).toEqual([expect.stringContaining("widgets")]);
    expect((await watch.report()).clusters).toMatchObject([{ reachable: true }]);
    expect([(await watch.get("/healthz")).status, (await watch.get("/logs")).status]).toEqual([200, 404]);
    const asked = await plane.kubectl(["auth", "can-i", "list", "secrets", "--as=system:serviceaccount:kready:kready"]);
    expect(asked.stdout).toBe("no\n");
  });

  it.skipIf(!hasPrograms("prometheus", "promtool"))(
    "is scraped by Prometheus, whose alerts fire and clear through a restart",
    async () => {
      const { name, start } = await inNamespace(plane);
      await plane.apply([thing("Widget", name, "a", false), thing("Widget", name, "b", true)]);
      const watch = await listening(start, "watch widgets --gate cluster --only api");
      const { query, alerts } = await startPrometheus(watch.port);
      await soon(alerts).toEqual(["KreadyResourceNotReady a"]);

      const promtool = (args, input) => spawnSync(requireProgram("promtool"), args, { input, encoding: "utf8" });
      const once = await start("check widgets --gate cluster --only api -o prometheus").done;
      expect(once).toMatchObject({ code: 1, stdout: await watch.metrics() });
      expect(promtool(["check", "metrics"], once.stdout)).toMatchObject({ status: 0, stderr: "" });
      expect(promtool(["check", "rules", join(ROOT, "examples/watch/alerts.yaml")])).toMatchObject({ status: 0 });
      const panels = JSON.parse(example("dashboard.json")).panels.map(({ targets }) =>
        targets[0].expr.replaceAll("$context", ".*"),
      );
      expect((await Promise.all(panels.map(query))).map((series) => series.length)).toEqual([1, 1, 1, 2, 1, 0]);

      await plane.stopApi();
      await soon(alerts).toEqual(["KreadyClusterUnreachable test"]);
      expect(await watch.metrics()).not.toMatch(/_ready\{.*\} 1|status="Ready"/);
      await plane.startApi();
      await plane.apply(thing("Widget", name, "a", true));
      await watch.says(/is unreachable.*reachable again.*a Progressing -> Ready/s);
      await soon(alerts).toEqual([]);
      await soon(() => query("kready_resource_ready == 1")).toHaveLength(2);
    },
  );
});

/** A Prometheus on loopback with one target, and the example's rules without their delays. */
async function startPrometheus(target) {
  const dir = folderWith({ "alerts.yaml": example("alerts.yaml").replace(/for: \d+m/g, "for: 0s") });
  const config = {
    global: { scrape_interval: "500ms", evaluation_interval: "500ms" },
    rule_files: ["alerts.yaml"],
    scrape_configs: [
      { job_name: "kready", honor_labels: true, static_configs: [{ targets: [`127.0.0.1:${target}`] }] },
    ],
  };
  const address = await runPrometheus(dir, config);
  const query = async (text) =>
    (await (await fetch(`http://${address}/api/v1/query?query=${encodeURIComponent(text)}`)).json()).data.result;
  const alerts = async () =>
    (await query('ALERTS{alertstate="firing"}')).map(
      ({ metric }) => `${metric.alertname} ${metric.name ?? metric.context}`,
    );
  return { query, alerts };
}
