import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, ROOT, startKready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { clusterOn } from "./clusters.ts";

const GUIDE = readFileSync(join(ROOT, "docs/bring-up.md"), "utf8");

describe.skipIf(!canRunPlane())("bringing up a cluster", () => {
  const plane = sharedPlane({ startApi: false });

  it("goes as the guide says, from before the API server starts", { timeout: 180_000 }, async () => {
    const cwd = folderWith({ "platform.yaml": /```yaml\n(.*?)```/s.exec(GUIDE)[1] });
    const start = (command) => startKready(command.split(" ").slice(1), { cwd, env: { KUBECONFIG: plane.kubeconfig } });
    const commands = GUIDE.match(/^kready .*/gm);
    const next = () => start(commands.shift());
    const readiness = ({ stdout }) =>
      Object.fromEntries(JSON.parse(stdout).checks.map(({ name, ready }) => [name, ready]));
    const cluster = clusterOn(plane);

    const api = next();
    await api.says(/refused/);
    await plane.startApi();
    expect((await api.done).code).toBe(0);

    const registered = next();
    await cluster.join("cp-1", "cp-1.example.com");
    await plane.api("PATCH", "/api/v1/nodes/cp-1", {
      metadata: { labels: { "node-role.kubernetes.io/control-plane": "" } },
    });
    await registered.says(/No node is 2001:db8::20; found cp-1/);
    await cluster.join("worker-1", "2001:db8::20");
    expect((await registered.done).code).toBe(0);

    await cluster.staticPods("cp-1", "component");
    expect((await next().done).code).toBe(0);
    expect((await start("kready wait --gate cluster --only api").done).code).toBe(0);
    expect(await start("kready wait --gate cluster --timeout 3s").done).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/nodes-ready +failing .*CNI.*Timed out: .*failing: nodes-ready/s),
    });

    const looked = await next().done;
    expect([looked.code, readiness(looked)]).toEqual([
      0,
      {
        ...{ api: true, etcd: true, "nodes-registered": true, "control-plane": true },
        ...{ "nodes-ready": false, "nodes-schedulable": false, "kube-proxy": false, dns: false },
      },
    ]);

    const whole = next();
    await whole.says(/nodes-ready failing/);
    await cluster.installCni();
    await whole.says(/dns failing/);
    await cluster.addOn("Deployment", "coredns");
    expect((await whole.done).code).toBe(0);
    expect(await next().done).toMatchObject({ code: 0, stdout: expect.stringMatching(/workers +passed +1 of 1/) });
    expect(commands).toEqual([]);

    await plane.stopEtcd();
    const sick = async () => readiness(await start("kready check --gate cluster -o json").done);
    await expect.poll(sick, { timeout: 60_000 }).toMatchObject({ api: false, etcd: false });
  });
});
