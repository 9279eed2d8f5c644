import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { launchBrowser } from "../support/browser.ts";
import { crashLooping, nodeWithLogs } from "../support/kubelet-stand-in.ts";
import { jobNamed, namespaceNamed, ROLLED_OUT, workload } from "../support/objects.ts";
import { NPM_ENV, pack } from "../support/packages.ts";
import { hasPrograms } from "../support/programs.ts";
import { folderWith, ISOLATED_ENV, ROOT } from "../support/run-kready.ts";
import { outputOf, runProgram } from "../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../support/shared-plane.ts";

const TSX = ["--import", "tsx"];
const inRoot = { cwd: ROOT, env: ISOLATED_ENV };

test("a host runs a gate with the published engine alone", async ({ onTestFinished }) => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  // Without the repository's tsconfig, the imports go to the built packages.
  const env = { ...ISOLATED_ENV, TSX_TSCONFIG_PATH: join(folderWith({ "tsconfig.json": "{}" }), "tsconfig.json") };
  const args = [...TSX, "examples/controller/run-gate.ts", `127.0.0.1:${server.address().port}`];
  expect(await outputOf(process.execPath, args, { cwd: ROOT, env })).toBe(
    "listening: It accepts connections\n1 of 1 checks passed\n",
  );
});

describe.skipIf(!canRunPlane())("against a real control plane", () => {
  const plane = sharedPlane();

  test("a controller feeds the loop from its informer, and an end-to-end test awaits the same deployment", async ({
    onTestFinished,
  }) => {
    await plane.apply([namespaceNamed("shop"), workload("Deployment", "shop", "web")]);
    const env = { ...ISOLATED_ENV, TEST_KUBECONFIG: plane.kubeconfig };
    const endToEnd = outputOf(
      process.execPath,
      ["--test", "--test-reporter=tap", "examples/e2e-test/deployment.test.js"],
      { cwd: ROOT, env },
    );
    const controller = spawn(
      process.execPath,
      [...TSX, "examples/controller/await-deployments.ts", plane.kubeconfig, "shop"],
      inRoot,
    );
    onTestFinished(() => void controller.kill());
    const exit = once(controller, "close");
    let output = "";
    controller.stdout.on("data", (text) => {
      output += text;
    });
    await expect.poll(() => output, { timeout: 60_000 }).toContain("1 Progressing (deployment.apps/web)");
    await plane.patchStatus("/apis/apps/v1/namespaces/shop/deployments/web", ROLLED_OUT);
    expect(await exit).toEqual([0, null]);
    expect(output).toMatch(/1 of 1 ready, 1 warning\n$/);
    expect(await endToEnd).toContain("# pass 1");
  });

  /** Does what the controllers and a kubelet would, for a Deployment that crashes and a Job that has failed. */
  async function breakTheShop() {
    const inShop = (version, path) => `${version}/namespaces/shop/${path}`;
    async function addPart({ apiVersion, kind, metadata: { name, uid } }, part) {
      const ownerReferences = [{ apiVersion, kind, name, uid, controller: true }];
      return (await plane.apply({ ...part, metadata: { ...part.metadata, namespace: "shop", ownerReferences } }))[0];
    }
    const podOf = (name, { spec: { template } }) => ({
      ...{ apiVersion: "v1", kind: "Pod", metadata: { name, labels: template.metadata.labels } },
      spec: { ...template.spec, nodeName: "one", automountServiceAccountToken: false },
    });
    await nodeWithLogs(plane, "one", () => 'ERROR: relation "orders" does not exist\n');
    const [, , web, job] = await plane.apply([
      namespaceNamed("shop"),
      { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace: "shop" } },
      workload("Deployment", "shop", "web"),
      jobNamed("shop", "migrate"),
    ]);
    const metadata = { name: "web-6d4", labels: { app: "web" } };
    const set = await addPart(web, { ...workload("ReplicaSet", "shop", "web"), metadata });
    await addPart(set, podOf("web-6d4-x", set));
    await addPart(job, podOf("migrate-x", job));
    const state = { terminated: { exitCode: 1, reason: "Error" } };
    const container = { name: "migrate", image: "shop/migrate:1", imageID: "", ready: false, restartCount: 0, state };
    const why = { reason: "BackoffLimitExceeded", message: "Job has reached the specified backoff limit" };
    const conditions = ["FailureTarget", "Failed"].map((type) => ({ type, status: "True", ...why }));
    const statuses = {
      [inShop("/api/v1", "pods/web-6d4-x")]: crashLooping("web"),
      [inShop("/api/v1", "pods/migrate-x")]: { phase: "Failed", containerStatuses: [container] },
      [inShop("/apis/apps/v1", "deployments/web")]: { ...ROLLED_OUT, readyReplicas: 0, availableReplicas: 0 },
      [inShop("/apis/batch/v1", "jobs/migrate")]: { failed: 1, startTime: "2026-01-01T00:00:00Z", conditions },
    };
    for (const [path, status] of Object.entries(statuses)) await plane.patchStatus(path, status);
  }

  test.skipIf(!hasPrograms("chromium"))(
    "the guide's programs print what it says, from the one tarball in a strict TypeScript project",
    async ({ onTestFinished }) => {
      const guide = readFileSync(join(ROOT, "docs/guides/embed.md"), "utf8");
      const programs = [...guide.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```.*?^```text\n(.*?)^```/gms)];
      const [failure, dashboard, shown] = programs.map(([, , , output]) => output);
      const compilerOptions = { strict: true, module: "nodenext", target: "es2022", skipLibCheck: true };
      const cwd = folderWith({
        ...Object.fromEntries(programs.map(([, name, code]) => [name, code])),
        "package.json": '{"type": "module"}',
        "tsconfig.json": JSON.stringify({ compilerOptions }),
      });
      await outputOf("npm", ["install", await pack("cli", cwd)], { cwd, env: NPM_ENV });
      for (const name of ["node_modules/@types/node", "node_modules/@kubernetes/client-node"]) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        symlinkSync(join(ROOT, name), join(cwd, name));
      }
      await Promise.all([outputOf(join(ROOT, "node_modules/.bin/tsc"), [], { cwd, env: NPM_ENV }), breakTheShop()]);

      const inProject = { cwd, env: { ...ISOLATED_ENV, KUBECONFIG: plane.kubeconfig } };
      const tested = await runProgram(process.execPath, ["--test-reporter=tap", "migration.test.js"], inProject);
      const error = /^ {2}error: \|-\n(.*?)^ {2}\w/ms.exec(tested.stdout)?.[1].replace(/^ {4}/gm, "");
      expect([tested.code, error?.replace(/ \d+s +Pod/, " 0s    Pod")]).toEqual([1, failure]);
      expect(await outputOf(process.execPath, ["dashboard.js"], inProject)).toBe(dashboard);

      const [bundle] = buildSync({
        absWorkingDir: cwd,
        entryPoints: ["page.ts"],
        bundle: true,
        write: false,
      }).outputFiles;
      const browser = await launchBrowser();
      onTestFinished(() => browser.close());
      const page = await browser.newPage();
      await page.addScriptTag({ content: bundle.text });
      expect(`${await page.innerText("body")}\n`).toBe(shown);
    },
  );
});
