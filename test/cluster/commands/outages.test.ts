import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { condition, crdOf, custom } from "../../support/objects.ts";
import { folderWith, kready, startKready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

// These run in order on one control plane, which is not up at the start and has lost its etcd by the end.
describe.skipIf(!canRunPlane())("one wait", () => {
  const plane = sharedPlane({ startApi: false });
  const widget = "/apis/example.com/v1/namespaces/default/widgets/a";

  it("covers no kubeconfig, no server, no CRD, no object, no status and a restart", async () => {
    const kubeconfig = join(folderWith(), "config");
    const wait = startKready(["wait", "widget/a", "--kubeconfig", kubeconfig]);
    await wait.says(/no kubeconfig/);
    copyFileSync(plane.kubeconfig, kubeconfig);
    await wait.says(/refused/);
    await plane.startApi();
    await wait.says(/"widget"/);
    await plane.apply(crdOf("Widget"));
    await wait.says(/a NotFound/);
    await plane.apply(custom("Widget", "default", "a"));
    await wait.says(/a Progressing/);
    await plane.stopApi();
    await plane.startApi();
    await wait.says(/a Progressing.*cannot reach.*Connected again/s);
    await plane.patchStatus(widget, condition("Ready", "True"));
    expect(await wait.done).toMatchObject({ code: 0, stdout: expect.stringContaining("1 of 1 ready") });
  });

  it("ends at its deadline while a credential plugin hangs", async () => {
    const config = parse(readFileSync(plane.kubeconfig, "utf8"));
    const args = ["-e", "setTimeout(() => {}, 600000)"];
    config.users[0].user = {
      exec: {
        apiVersion: "client.authentication.k8s.io/v1",
        command: process.execPath,
        args,
        interactiveMode: "Never",
      },
    };
    const cwd = folderWith({ config: JSON.stringify(config) });
    expect((await kready(["wait", "widget/a", "--kubeconfig=config", "--timeout=1s"], { cwd })).code).toBe(4);
  });

  it("ends at its deadline, without passing, while etcd is down and requests hang", async () => {
    await plane.stopEtcd();
    const { code, stdout } = await kready([
      "wait",
      "widget/a",
      "--kubeconfig",
      plane.kubeconfig,
      "--timeout=2s",
      "-o=json",
    ]);
    expect([code, JSON.parse(stdout)]).toMatchObject([4, { outcome: "unreachable", errors: [expect.any(String)] }]);
  });
});
