import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { crashLooping, nodeWithLogs } from "../../support/kubelet-stand-in.ts";
import { condition, jobNamed, POD_READY, templateOf, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { folderWith, kready } from "../../support/run-kready.ts";
import { runProgram } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const node = (script) => ["--", process.execPath, "-e", script];
const versioned = (version, nodeName) => ({
  ...workload("Deployment", undefined, "web"),
  spec: {
    selector: { matchLabels: { app: "web" } },
    template: { ...templateOf("web", { nodeName }), metadata: { labels: { app: "web", version } } },
  },
});
const chartOf = (version, ...objects) =>
  folderWith({
    "Chart.yaml": `{apiVersion: v2, name: shop, version: ${version}.0.0}`,
    "templates/all.yaml": objects.map((object) => `---\n${JSON.stringify(object)}\n`).join(""),
  });

describe.skipIf(!canRunPlane("helm"))("verify", () => {
  const plane = sharedPlane({ controllers: true });
  let ns: Awaited<ReturnType<typeof inNamespace>>;
  beforeAll(async () => {
    ns = await inNamespace(plane);
    await plane.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings", namespace: ns.name } });
  });
  const verify = (space, words, command = [], options = {}) =>
    kready(["verify", "-n", space.name, "--settle=0", ...words.split(" "), ...command], {
      ...options,
      env: { KUBECONFIG: plane.kubeconfig, HOME: plane.dir, ...options.env },
    });

  it("an upgrade that is rolled back fails with the crashed container's log, and the deploy that mends it passes", {
    timeout: 120_000,
  }, async () => {
    const space = await inNamespace(plane);
    await nodeWithLogs(plane, "one", () => "FATAL: no such column\n");
    const upgrade = (version, ...flags) => [
      ...["--", requireProgram("helm"), "upgrade", "--install", "shop", "-n", space.name],
      ...[chartOf(version, versioned(`v${version}`, "one")), ...flags],
    ];
    const start = async (version, status) => plane.patchStatus((await space.pods(`version=v${version}`))[0], status);
    const [installed] = await Promise.all([verify(space, "--helm-release shop", upgrade(1)), start(1, POD_READY)]);
    expect(installed).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Ready: 2 of 2 ready/) });

    const [undone] = await Promise.all([
      verify(space, "--helm-release shop --logs", upgrade(2, "--rollback-on-failure", "--timeout=6s")),
      start(2, crashLooping("web")),
    ]);
    expect(undone.code).toBe(3);
    expect(undone.stderr).toMatch(/Previous log of web:\n.*FATAL: no such column[\s\S]*Error: UPGRADE FAILED/);
    expect(undone.stdout).toMatch(
      /gone since[\s\S]*FATAL: no such column[\s\S]*helm ended with code 1\. deployment.apps\/web: .*keeps crashing/,
    );

    const afterwards = await verify(space, "--helm-release shop");
    expect(afterwards).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/Revision 2 failed.*revision 3 has rolled it back/),
    });
    expect((await verify(space, "--helm-release shop", node(""))).code).toBe(3);
    expect((await verify(space, "--helm-release shop --revision 3")).code).toBe(0);
    expect(await space.report("wait --helm-release shop --settle=0")).toMatchObject({
      code: 0,
      resources: [{ warnings: [{ reason: "RolledBack" }] }, {}],
    });

    const [mended] = await Promise.all([
      verify(space, "--helm-release shop --revision 4.0.0", upgrade(4)),
      start(4, POD_READY),
    ]);
    expect(mended.code).toBe(0);
  });

  it("a rollback that the command makes of a failed revision passes", async () => {
    const space = await inNamespace(plane);
    const helm = (...words) => [requireProgram("helm"), ...words, "-n", space.name];
    const run = ([program, ...words]) =>
      runProgram(program, words, { env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig } });
    const map = (name) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name } });
    await run(helm("install", "shop", chartOf(1, map("good"))));
    expect((await run(helm("upgrade", "shop", chartOf(2, map("NOT A NAME"))))).code).toBe(1);
    expect((await verify(space, "--helm-release shop", ["--", ...helm("rollback", "shop", "1")])).code).toBe(0);
  });

  it("sees a Job that is collected at once", async () => {
    const space = await inNamespace(plane);
    const cwd = folderWith({
      "job.json": JSON.stringify(jobNamed(space.name, "once", { ttlSecondsAfterFinished: 0 })),
    });
    const verifying = verify(space, "job/once", ["--", requireProgram("kubectl"), "apply", "-f", "job.json"], { cwd });
    await plane.patchStatus((await space.pods("app=once"))[0], { phase: "Succeeded" });
    expect(await verifying).toMatchObject({ code: 0, stderr: expect.stringContaining("job.batch/once created") });
    await expect
      .poll(() => space.report("check -f job.json", { cwd }))
      .toMatchObject({
        code: 0,
        resources: [{ message: expect.stringContaining("has been collected") }],
      });
  });

  it("gives up among a hundred objects with the cause on the last screen, as wait has it at its deadline", async () => {
    const space = await inNamespace(plane);
    const maps = Array.from({ length: 99 }, (_, i) => ({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { name: `m${i}`, namespace: space.name },
    }));
    const objects = [workload("Deployment", space.name, "web"), ...maps];
    await plane.apply(objects);
    await plane.patchStatus((await space.pods("app=web"))[0], crashLooping("web", 42));
    const input = JSON.stringify({ apiVersion: "v1", kind: "List", items: objects });
    const ends = [
      await verify(space, "-f - --degraded-for=1s", [], { input }),
      await space.run("wait -f - --timeout=3s", { input }),
    ];
    expect(ends.map(({ code }) => code)).toEqual([3, 1]);
    for (const { stdout } of ends) {
      expect(stdout.split("\n").length).toBeLessThan(12);
      expect(stdout.trim().split("\n").at(-1)).toMatch(/99 of 100 ready.*deployment.apps\/web.*exited with code 42/);
    }
    expect((await verify(space, "-f - --degraded-for=0 -o wide", [], { input })).stdout).toContain("configmap/m98");
  });

  it("gives the command's words as they are, its output to stderr, and its code in the report", async () => {
    const script = "console.log(JSON.stringify(process.argv.slice(1))); process.exit(7)";
    const { code, stdout, stderr } = await verify(ns, "cm/settings -o json", [
      ...node(script),
      "--",
      "$HOME; x",
      "--help",
      "",
    ]);
    expect([code, JSON.parse(stdout).command, stderr.trim()]).toEqual([
      3,
      { name: "node", exitCode: 7 },
      '["$HOME; x","--help",""]',
    ]);
  });

  it("passes a signal on, and waits for the command to end", async () => {
    const script = `process.on("SIGTERM", () => setTimeout(() => { console.log("tidied"); process.exit(1) }, 1000));
      console.log("started"); setTimeout(() => {}, 60000)`;
    const running = ns.start(["verify", "cm/settings", "-n", ns.name, ...node(script), "--"]);
    await running.says(/started/);
    running.child.kill("SIGTERM");
    expect(await running.done).toMatchObject({ code: 143, stdout: expect.stringContaining("node ended with code 1") });
  });

  it("leaves the command running at the deadline", async () => {
    const cwd = folderWith();
    const script = 'setTimeout(() => { console.log("late"); require("fs").writeFileSync("done", "yes") }, 3000)';
    const { code, stdout } = await verify(ns, "cm/settings --timeout=2s", node(script), { cwd });
    expect([code, stdout, readFileSync(join(cwd, "done"), "utf8")]).toEqual([
      1,
      expect.stringContaining("node is still running"),
      "yes",
    ]);
  });

  it.each([
    ["cm/settings", ["--"], /no command after --/],
    ["cm/settings", ["--", "absent --token=hunter2"], /^error: absent was not found; it runs with no shell[^=]*$/],
    ["cm/settings --revision 1a2b3c4", node("console.log('ran')"), /^error: --revision needs a target[^\n]*\n$/],
    ["cm/settings --revision=", [], /--revision is empty/],
    ["cm/settings --min-ready 0%", [], /--min-ready must be/],
    ["cm/settings --require staus.x", [], /--require=staus.x: .*status/],
    ["cm/settings --no-wait", node(""), /needs time to run/],
  ])("%s %j is bad usage", async (words, command, message) => {
    expect(await verify(ns, words, command)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });

  it("--for says when it passes what the policy would not, and --require does not pass it", async () => {
    const space = await inNamespace(plane);
    await plane.apply({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "p", namespace: space.name },
      spec: templateOf("p").spec,
    });
    await plane.patchStatus(space.pathOf("", "pods/p"), { ...crashLooping("p"), ...condition("Mine", "True") });
    expect(await space.run("wait pod/p --for condition=Mine")).toMatchObject({
      code: 0,
      stdout: "pod/p condition met\n",
      stderr: expect.stringContaining("note: --for passes pod/p Degraded"),
    });
    expect((await space.run(["check", "pod/p", "--require", "isTrue('Mine')"])).code).toBe(1);
  });

  it("is what the Action runs when it is given a deploy", async () => {
    const inputs = {
      INPUT_TARGETS: "cm/settings",
      INPUT_NAMESPACE: ns.name,
      INPUT_DEPLOY: `${process.execPath}\n-e\nprocess.exit(1 + 1)`,
    };
    const { code, stdout } = await kready(["action"], { env: { KUBECONFIG: plane.kubeconfig, ...inputs } });
    expect([code, stdout]).toEqual([3, expect.stringContaining("node ended with code 2")]);
  });
});
