import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DEPLOYS } from "../support/node/deploys.ts";
import { deployment, object, SERVER } from "../support/node/manifests.ts";
import { NODE_PROGRAMS, type RealCluster, startRealCluster } from "../support/node/start-node.ts";
import { tryDeploy } from "../support/node/try-deploy.ts";
import { outputOf } from "../support/node/waiter.ts";
import { inNamespace } from "../support/on-plane.ts";
import { hasPrograms } from "../support/programs.ts";
import { kready, startKready } from "../support/run-kready.ts";

/** One of each way in which the kubelet takes part. The quick tests replay the recordings of them all. */
const LIVE = ["exit-1", "live-path", "no-config-map", "job-fails", "plain", "upgrade"];

const PORTS = [
  { name: "right", port: 80, targetPort: "http" },
  { name: "wrong", port: 81, targetPort: 8081 },
];
const SERVED = [
  deployment(SERVER),
  object("v1", "Service", "web", { spec: { selector: { app: "web" }, ports: PORTS } }),
];

describe.skipIf(!hasPrograms(...NODE_PROGRAMS))("on a real kubelet", { timeout: 600_000 }, () => {
  let cluster: RealCluster;
  beforeAll(async () => {
    cluster = await startRealCluster();
  }, 900_000);
  afterAll(() => cluster?.stop());

  test("the API passes before there is a CNI, and the nodes only after", async () => {
    const env = { KUBECONFIG: cluster.kubeconfig };
    expect((await kready(["wait", "--gate=cluster", "--only=api"], { env })).code).toBe(0);
    const nodes = startKready(["wait", "--gate=cluster", "--only=nodes-ready"], { env });
    await nodes.says(/waiting for a CNI network plugin/);
    expect(nodes.child.exitCode).toBeNull();
    await cluster.addCni();
    expect((await nodes.done).code).toBe(0);
  });

  test("a Service answers by port-forward, also while its Pod is replaced, and a wrong path or port does not", async () => {
    const { name, start, report, pods } = await inNamespace(cluster);
    await cluster.apply(SERVED.map((each) => ({ ...each, metadata: { ...each.metadata, namespace: name } })));
    const wait = start("wait --url svc/web:80/ --tcp svc/web:80 --stable-for 10s --timeout 4m");
    await wait.says(/url passed/);
    const [first] = await pods("app=web");
    await cluster.api("DELETE", first);
    const { code, stdout } = await wait.done;
    expect([code, stdout]).toEqual([0, expect.stringMatching(/port 8080 of pod.web-\S+ answered 200 OK/)]);
    expect(stdout).not.toContain(first.split("/").at(-1));

    const wrong = await report("check --url svc/web:80/absent --url svc/web:81/ --tcp svc/web:81");
    const refused = expect.stringMatching(/port 8081 of pod.web-\S+: connection refused$/);
    expect([wrong.code, ...wrong.checks.map(({ message }) => message)]).toEqual([
      1,
      expect.stringContaining("answered 404 Not Found"),
      refused,
      refused,
    ]);
    await cluster.api("DELETE", `/api/v1/namespaces/${name}`);
  });

  test.concurrent.for(DEPLOYS.filter(({ name }) => LIVE.includes(name)))("$what", async (deploy, { expect }) => {
    const { verify, wait, replay } = await tryDeploy(cluster, deploy, {
      flags: deploy.fault ? ["--degraded-for=15s"] : [],
    });
    const { fault } = deploy;
    await verify.done;
    await (fault ? wait.stop() : wait.done);
    await cluster.api("DELETE", `/api/v1/namespaces/${deploy.name}`);
    expect(verify.code, outputOf(verify)).toBe(fault ? 3 : 0);
    expect(wait.code === 0, outputOf(wait)).toBe(!fault);
    if (fault) expect(outputOf(verify, "stdout")).toMatch(fault.cause);
    if (fault?.log) expect(outputOf(verify, "stdout")).toMatch(fault.log);
    const { live, replayed } = await replay();
    expect(replayed).toEqual(live);
  });
});
