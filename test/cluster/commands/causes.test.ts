import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { ask } from "../../support/ask-terraform.ts";
import { crashLooping, nodeWithLogs } from "../../support/kubelet-stand-in.ts";
import { jobNamed, POD_READY, podNamed, templateOf, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { folderWith, ROOT } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const FORMATS = ["table", "json", "ndjson", "junit", "markdown"];
const EVERY_FORMAT = FORMATS.map((format) => `--report ${format}=out/${format}`).join(" ");
const reportsIn = (cwd) =>
  Object.fromEntries(FORMATS.map((name) => [name, readFileSync(join(cwd, "out", name), "utf8")]));

describe.skipIf(!canRunPlane())("saying why", () => {
  const plane = sharedPlane({ controllers: true });

  const warn = ({ kind, metadata: { name, namespace, uid } }, reason, message, more = {}) =>
    plane.apply({
      ...{ apiVersion: "v1", kind: "Event", type: "Warning", reason, message },
      metadata: { namespace, name: `${name}.${reason.toLowerCase()}` },
      involvedObject: { kind, namespace, name, uid, ...more },
    });

  /** A new namespace with a Deployment whose Pods all crash, on a node whose logs `logOf` gives. */
  async function crashing(replicas, logOf) {
    const ns = await inNamespace(plane);
    const asked = await nodeWithLogs(plane, ns.name, logOf);
    await plane.apply(
      workload("Deployment", ns.name, "web", { replicas, template: templateOf("web", { nodeName: ns.name }) }),
    );
    const pods = await ns.pods("app=web", replicas);
    await Promise.all(pods.map((path) => plane.patchStatus(path, crashLooping("web"))));
    return { ...ns, asked, pods };
  }

  async function podIn(ns, name = "a") {
    await expect.poll(() => plane.api("GET", ns.pathOf("", "serviceaccounts/default")).catch(() => {})).toBeDefined();
    return (await plane.apply(podNamed(ns.name, name)))[0];
  }

  it("--logs reads one Pod for each cause, from the run that failed, and shows it as text in every format", async () => {
    const ns = await crashing(4, () => "starting\n::error::\u001b[2J```\npanic: no DATABASE_URL\n");
    await plane.patchStatus(ns.pods[3], crashLooping("web", 137));
    const cwd = folderWith();
    expect((await ns.run(`check deploy/web --logs --log-lines 2 ${EVERY_FORMAT}`, { cwd })).code).toBe(1);
    const queries = ns.asked.map(({ searchParams }) => [searchParams.get("previous"), searchParams.get("tailLines")]);
    expect(queries).toEqual([
      ["true", "2"],
      ["true", "2"],
    ]);
    const reports = reportsIn(cwd);
    for (const text of Object.values(reports)) {
      expect(text).toContain("panic: no DATABASE_URL");
      expect(text).not.toMatch(/^\s*::|starting\b(?! failed)|--logs/m);
      expect(text).not.toContain("\u001b");
    }
    expect(reports.table).toContain("and 2 more like it");
    expect(reports.junit).toMatch(/time="[\d.]+">\s*<properties><property name="context" value="test"\/>/);
    expect(reports.markdown).toMatch(/^Context: test · Duration: \d/m);
    const report = JSON.parse(reports.json);
    expect(report.resources[0].causes.flatMap(({ logs = [] }) => logs)[0]).toEqual({
      container: "web",
      previous: true,
      lines: ["::error::\u001b[2J```", "panic: no DATABASE_URL"],
    });
    const schema = JSON.parse(readFileSync(join(ROOT, "schemas/report.schema.json"), "utf8"));
    expect(new Ajv({ strict: false }).validate(schema, report)).toBe(true);

    const query = { targets: "deploy/web", namespace: ns.name, kubeconfig: plane.kubeconfig, timeout: "0" };
    expect((await ask({ ...query, logs: true })).stderr).toContain("panic: no DATABASE_URL");
    expect((await ask(query)).stderr).toContain("add `logs`");
  });

  it.each([300, 3000])("a log of 1,000 lines of %d bytes keeps its end", async (length) => {
    const lines = Array.from({ length: 1000 }, (_, index) => `${index} `.padEnd(length, "x"));
    const ns = await crashing(1, ({ searchParams }) =>
      lines
        .slice(-searchParams.get("tailLines"))
        .join("\n")
        .slice(0, Number(searchParams.get("limitBytes"))),
    );
    const { resources } = await ns.report("check deploy/web --log-lines 1000");
    expect(resources[0].causes[0].logs[0].lines.at(-1)).toMatch(/^999 x/);
  });

  it("without --logs none is read, and one hint names the flag", async () => {
    const ns = await crashing(2, () => "panic");
    expect((await ns.run("check deploy/web")).stdout.match(/--logs/g)).toHaveLength(1);
    expect(ns.asked).toEqual([]);
  });

  it("under --strict, a workload that is up again has the log of the run that crashed", async () => {
    const ns = await crashing(1, () => "out of connections\n");
    const [container] = crashLooping("web").containerStatuses;
    const state = { running: { startedAt: new Date(Date.now() - 15_000).toISOString() } };
    const containerStatuses = [{ ...container, ready: true, restartCount: 1, state }];
    await plane.patchStatus(ns.pods[0], { ...POD_READY, containerStatuses });
    await expect
      .poll(async () => (await ns.report("check deploy/web --strict --logs")).resources, { timeout: 30_000 })
      .toMatchObject([{ status: "Ready", ready: false, logs: [{ previous: true, lines: ["out of connections"] }] }]);
  });

  it("a log that never comes is a note, and the wait ends as it would have", async () => {
    const ns = await crashing(1, () => undefined);
    expect(await ns.report("wait deploy/web --logs --timeout 3s")).toMatchObject({
      code: 1,
      errors: [],
      notes: [expect.stringMatching(/^The log of container web in pod\/web-.* no answer in time$/)],
    });
  });

  it("a Job that has deleted its crashed Pod still has the log", async () => {
    const ns = await inNamespace(plane);
    const asked = await nodeWithLogs(plane, ns.name, () => "no such table\n");
    const template = templateOf("migrate", { nodeName: ns.name, restartPolicy: "OnFailure" });
    await plane.apply(jobNamed(ns.name, "migrate", { backoffLimit: 10, template }));
    const [pod] = await ns.pods("app=migrate");
    await plane.patchStatus(pod, crashLooping("migrate"));
    const waiting = ns.start("wait job/migrate --logs --timeout 60s");
    await expect.poll(() => asked, { timeout: 30_000 }).not.toEqual([]);
    await plane.api("PATCH", ns.pathOf("batch", "jobs/migrate"), { spec: { backoffLimit: 0 } });
    await plane.api("DELETE", `${pod}?gracePeriodSeconds=0`);
    expect(await waiting.done).toMatchObject({ code: 3, stdout: expect.stringContaining("no such table") });
  });

  it("a secret param is printed in no Event and no log, in any format, not even in part", async () => {
    const secret = "hunter2-of-the-gate";
    const ns = await crashing(1, () => `token ${secret}\n${"x".repeat(490)}${secret}\n`);
    const gate = {
      ...{ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "shop" } },
      spec: {
        params: { token: { type: "string", secret: true } },
        checks: [{ name: "web", resources: { type: "deployments", namespace: ns.name } }],
      },
    };
    const cwd = folderWith({ "gate.json": JSON.stringify(gate) });
    await warn(await plane.api("GET", ns.pods[0]), "Refused", `the token ${secret} is wrong`);
    const waiting = ns.start(`wait deploy/web --gate gate.json --set token=${secret} --logs ${EVERY_FORMAT}`, { cwd });
    await waiting.says(/Warning Refused: the token <redacted> is wrong/);
    waiting.child.kill("SIGINT");
    const { stdout, stderr } = await waiting.done;
    for (const text of [stdout, stderr, ...Object.values(reportsIn(cwd))]) {
      expect(text).toMatch(/the token (<|&lt;)redacted/);
      expect(text).not.toContain("hunter");
    }
    expect(stdout).toContain("│ token <redacted>");
  });

  it("a wait tells a Warning event as it happens", async () => {
    const ns = await inNamespace(plane);
    const pod = await podIn(ns);
    const waiting = ns.start("wait pod/a -o ndjson");
    await waiting.says(/pod\/a Progressing/);
    await warn(pod, "NetworkNotReady", "no network plugin");
    await waiting.says(/\] pod\/a Warning NetworkNotReady: no network plugin/);
    await waiting.says(/"type":"event","object":\{[^}]*"name":"a"\},"event":\{"reason":"NetworkNotReady"/);
  });

  it("check and explain show the events that still apply", async () => {
    const ns = await inNamespace(plane);
    const pod = await podIn(ns);
    await plane.patchStatus(ns.pathOf("", "pods/a"), { conditions: [{ type: "PodScheduled", status: "True" }] });
    await warn(pod, "FailedScheduling", "outlived: no nodes");
    await warn(pod, "Evicted", "outlived: of a namesake", { uid: "another" });
    await warn(pod, "NetworkNotReady", "no network plugin");
    for (const command of ["check pod/a", "explain pod/a"]) {
      const { stdout } = await ns.run(command);
      expect(stdout).toContain("NetworkNotReady: no network plugin");
      expect(stdout).not.toContain("outlived");
    }
  });

  it("a namespace that is stuck names the objects that hold it", { timeout: 90_000 }, async () => {
    const ns = await inNamespace(plane);
    const metadata = { name: "held", namespace: ns.name, finalizers: ["example.com/keep"] };
    await plane.apply({ apiVersion: "v1", kind: "Secret", metadata, stringData: { key: "hunter2" } });
    await plane.api("DELETE", `/api/v1/namespaces/${ns.name}`);
    const state = async () => JSON.stringify(await plane.api("GET", `/api/v1/namespaces/${ns.name}`));
    await expect.poll(state, { timeout: 60_000 }).toContain("resource instances");
    expect((await ns.report(`wait ns/${ns.name} --for delete --timeout 0`)).resources[0].causes).toMatchObject([
      { kind: "Secret", name: "held", message: expect.stringContaining("example.com/keep") },
    ]);
  });

  it("a warning shows in every format and under --problems, and blocks only under --strict", async () => {
    const ns = await inNamespace(plane);
    const spec = { selector: { app: "typo" }, ports: [{ port: 80 }] };
    await plane.apply({ apiVersion: "v1", kind: "Service", metadata: { name: "web", namespace: ns.name }, spec });
    const cwd = folderWith();
    const query = { targets: "svc/web", namespace: ns.name, kubeconfig: plane.kubeconfig, timeout: "0" };
    const waited = await ns.run(`wait svc/web --problems ${EVERY_FORMAT}`, { cwd });
    const [explained, answered] = [await ns.run("explain svc/web"), await ask(query)];
    const refused = await ask({ ...query, strict: true });
    expect([waited.code, answered.code, refused.code]).toEqual([0, 0, 1]);
    for (const text of [...Object.values(reportsIn(cwd)), explained.stdout, answered.stdout, refused.stderr]) {
      expect(text).toMatch(/Warning NoPods: |"warnings": ?\[\s*\{\s*"reason": ?"NoPods"/);
    }
    const strict = ns.start("wait svc/web --strict");
    await strict.says(/\] service\/web .*Warning NoPods/);
    expect((await ns.run("check svc/web --strict --ignore-warning NoPods")).code).toBe(0);
  });
});
