import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeContexts } from "../../support/contexts.ts";
import { POD_READY } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { requireProgram } from "../../support/programs.ts";
import { relayTo } from "../../support/relay.ts";
import { folderWith, ROOT } from "../../support/run-kready.ts";
import { outputOf, runProgram } from "../../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const CHART = join(ROOT, "test/cluster/commands/chart");
const HOOKED = join(ROOT, "test/cluster/commands/hooked");

describe.skipIf(!canRunPlane("helm"))("a release of the real helm", () => {
  const plane = sharedPlane({ controllers: true });

  it("passes with no flags once its Pod is ready, from its manifest and from its template", async () => {
    const ns = await inNamespace(plane);
    const helm = (...args) =>
      outputOf(requireProgram("helm"), [...args, "-n", ns.name], {
        env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig },
      });
    const installed = helm("install", "shop", CHART);
    await plane.patchStatus((await ns.pods("app=migrate"))[0], { phase: "Succeeded" });
    await installed;

    const inputs = [await helm("get", "manifest", "shop"), await helm("template", "shop", CHART)];
    const waits = inputs.map((input) => ns.start("wait -f - --timeout=80s -o json", { input }));
    await Promise.all(waits.map((wait) => wait.says(/deployment.apps\/web Progressing/)));
    await plane.patchStatus((await ns.pods("app=web"))[0], POD_READY);
    const ends = await Promise.all(waits.map((wait) => wait.done));
    expect(ends.map(({ code, stdout }) => [code, JSON.parse(stdout).message])).toEqual([
      [0, "7 of 7 ready"],
      [0, "7 of 7 ready, 2 ignored"],
    ]);
  });

  /** A namespace, and helm with a value that must never be printed. */
  async function withHelm(env = {}) {
    const ns = await inNamespace(plane);
    const helm = (words) =>
      runProgram(
        requireProgram("helm"),
        [...words.replace("CHART", `${HOOKED} --set password=hunter2`).split(" "), "-n", ns.name],
        {
          env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig, ...env },
        },
      );
    return { ...ns, helm };
  }
  const namesIn = ({ resources }) => resources.map(({ kind, name }) => `${kind}/${name}`).sort();

  it.each(["secret", "configmap"])("--helm-release waits for a release to appear in a %s", async (driver) => {
    const ns = await withHelm({ HELM_DRIVER: driver });
    const waiting = ns.start("wait --helm-release shop -o json");
    await waiting.says(/release.helm.sh\/shop NotFound/);
    await ns.helm("install shop CHART");
    const { code, stdout } = await waiting.done;
    expect([code, ...namesIn(JSON.parse(stdout))]).toEqual([
      0,
      "ConfigMap/settings",
      "Release/shop",
      "Secret/login",
      "Service/web",
    ]);
  });

  it("--helm-release waits through a pending upgrade, fails with its hook, and passes after a rollback", {
    timeout: 120_000,
  }, async () => {
    const ns = await withHelm();
    await ns.helm("install shop CHART");
    const succeeding = ns.helm("upgrade shop CHART --set migrate=first");
    await plane.patchStatus((await ns.pods("migration=first"))[0], { phase: "Succeeded" });
    await succeeding;

    const failing = ns.helm("upgrade shop CHART --set migrate=second");
    const [pod] = await ns.pods("migration=second");
    const waiting = ns.start("wait --helm-release shop");
    await waiting.says(/Revision 3 is pending-upgrade.*Job\/migrate/);
    await plane.patchStatus(pod, { phase: "Failed" });
    expect((await failing).code).toBe(1);
    const { code, stdout, stderr } = await waiting.done;
    expect([code, stdout]).toEqual([
      3,
      expect.stringContaining("Revision 3 failed in its pre-upgrade hook Job/migrate"),
    ]);
    const explained = await ns.run("explain --helm-release shop -o json");
    expect(stdout + stderr + explained.stdout).not.toMatch(/hunter2|aHVudGVyMg/);

    // The failed Job is still there, under the name of a hook that revision 2 ran.
    await ns.helm("rollback shop 2");
    expect(await ns.report("wait --helm-release shop")).toMatchObject({ code: 0, message: "4 of 4 ready, 1 warning" });
  });

  it("--helm-release fails with an upgrade that Helm rolls back, and later tells of the rollback", async () => {
    const ns = await withHelm();
    await ns.helm("install shop CHART");
    const failing = ns.helm("upgrade shop CHART --set migrate=first --atomic");
    const [pod] = await ns.pods("migration=first");
    const waiting = ns.start("wait --helm-release shop");
    await waiting.says(/Revision 2 is pending-upgrade/);
    await plane.patchStatus(pod, { phase: "Failed" });
    expect((await failing).code).toBe(1);
    expect(await waiting.done).toMatchObject({ code: 3, stdout: expect.stringContaining("Revision 2 failed") });
    expect(await ns.run("check --helm-release shop")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Revision 3 is deployed: Rollback to 1"),
    });
  });

  it("--helm-release fails with an upgrade that was rolled back during an outage, whatever the flags", async () => {
    const ns = await withHelm();
    const relay = await relayTo(plane);
    await ns.helm("install shop CHART");
    const failing = ns.helm("upgrade shop CHART --set migrate=first --atomic");
    const [pod] = await ns.pods("migration=first");
    const flags = ["--strict", "--ignore=hpa,release", "--accept=Failed", "--no-fail-fast --timeout=25s"];
    const waits = [...flags, "--for=cel=kind!='Job'||isTrue('Complete')"].map((flag) =>
      ns.start(`wait --helm-release shop --kubeconfig ${relay.kubeconfig} ${flag}`),
    );
    await Promise.all(waits.map((wait) => wait.says(/job.batch\/migrate Progressing/)));
    relay.refuse(503);
    await plane.patchStatus(pod, { phase: "Failed" });
    expect((await failing).code).toBe(1);
    relay.refuse(undefined);
    for (const { code, stdout, stderr } of await Promise.all(waits.map((wait) => wait.done))) {
      expect([code, stdout + stderr]).toEqual([3, expect.stringMatching(/Revision 2 failed.*revision 3 has taken/s)]);
    }
  });

  it("--helm-release reads only the latest record of a long history, and named Secrets none", async () => {
    const ns = await withHelm();
    const relay = await relayTo(plane);
    await ns.helm("install shop CHART");
    const stringData = { release: randomBytes(300_000).toString("base64") };
    const labels = { owner: "helm", name: "shop", status: "superseded", version: "0" };
    const metadataOf = (index) => ({ namespace: ns.name, name: `old-${index}`, labels });
    await plane.apply(
      [1, 2, 3].map((index) => ({
        apiVersion: "v1",
        kind: "Secret",
        type: "helm.sh/release.v1",
        metadata: metadataOf(index),
        stringData,
      })),
    );
    expect((await ns.run(`wait --helm-release shop --kubeconfig ${relay.kubeconfig}`)).code).toBe(0);
    expect((await ns.run(`check secret/login secret/other --kubeconfig ${relay.kubeconfig}`)).code).toBe(1);
    expect(relay.bytes).toBeLessThan(300_000);
  });

  it("watch follows a release from one revision to the next, and --contexts reads one in each cluster", async () => {
    const ns = await withHelm();
    await ns.helm("install shop CHART");
    const watch = ns.start("watch --helm-release shop");
    await watch.says(/configmap\/settings Ready/);
    await ns.helm("upgrade shop CHART --set settings=renamed");
    await watch.says(/configmap\/renamed.* Ready/);
    await watch.says(/Revision 2 is deployed/);
    watch.child.kill("SIGINT");
    expect((await watch.done).stdout.match(/\S+(?= \w+ -> removed)/g)).toEqual([`${ns.name}/configmap/settings`]);

    const admin = { server: plane.server, caFile: plane.caFile, token: plane.token };
    const kubeconfig = writeContexts(join(folderWith(), "config"), { east: admin, west: admin });
    const report = await ns.report(`wait --helm-release shop --contexts * --kubeconfig ${kubeconfig}`);
    expect([report.code, report.clusters.map(({ message }) => message)]).toEqual([0, ["4 of 4 ready", "4 of 4 ready"]]);
  });

  it("--helm-release follows a newer revision", async () => {
    const ns = await withHelm();
    await ns.helm("install shop CHART");
    await plane.api("DELETE", ns.pathOf("", "configmaps/settings"));
    const waiting = ns.start("wait --helm-release shop -o json");
    await waiting.says(/configmap\/settings NotFound/);
    await ns.helm("upgrade shop CHART --set settings=renamed");
    const { code, stdout } = await waiting.done;
    expect([code, namesIn(JSON.parse(stdout))[0]]).toEqual([0, "ConfigMap/renamed"]);
  });

  it("--helm-release hides a value that the API server's refusal quotes, and says what it may not read", async () => {
    const ns = await withHelm();
    expect((await ns.helm("install shop CHART --set type=hunter3")).stderr).toContain("hunter3");
    const { code, stdout } = await ns.run("check --helm-release shop");
    expect([code, stdout]).toEqual([3, expect.stringContaining("spec.type")]);
    expect(stdout).not.toContain("hunter");
    const denied = await ns.run(`check --helm-release shop --kubeconfig ${plane.limitedKubeconfig}`);
    expect(denied).toMatchObject({ code: 4, stderr: expect.stringContaining("secrets") });
  });
});
