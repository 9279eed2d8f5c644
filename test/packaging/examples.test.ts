import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { namespaceNamed, ROLLED_OUT, workload } from "../support/objects.ts";
import { folderWith, ISOLATED_ENV, ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";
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
});
