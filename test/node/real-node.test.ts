import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DEPLOYS, SERVED } from "../support/node/deploys.ts";
import { NODE_PROGRAMS, type RealCluster, startRealCluster } from "../support/node/start-node.ts";
import { outputOf, tryDeploy } from "../support/node/try-deploy.ts";
import { inNamespace } from "../support/on-plane.ts";
import { hasPrograms } from "../support/programs.ts";
import { kready, startKready } from "../support/run-kready.ts";

/** One of each way in which the kubelet takes part. The quick tests replay the recordings of them all. */
const LIVE = ["exit-1", "bad-probe", "no-config-map", "job-fails", "plain", "upgrade"];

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
    const { plain, strict } = await tryDeploy(cluster, deploy);
    await cluster.api("DELETE", `/api/v1/namespaces/${deploy.name}`);
    const { fault, warns } = deploy;
    expect(plain.code === 0, outputOf(plain)).toBe(!fault || !!fault.warning);
    expect(strict.code === 0, outputOf(strict)).toBe(!fault && !warns);
    if (fault) expect(outputOf(strict, "stderr")).toMatch(fault.progress);
    if (fault?.log) expect(outputOf(strict, "stdout"), outputOf(strict)).toMatch(fault.log);
    if (warns) expect(outputOf(plain, "stdout")).toContain("RecentRestart");
  });
});
