// An end-to-end test that awaits its deployment. Run it with `node --test`, with TEST_KUBECONFIG naming a cluster.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertReady, wait } from "kready";

test("the shop comes up", async ({ signal }) => {
  const kubeconfig = process.env.TEST_KUBECONFIG;
  assert.ok(kubeconfig, "set TEST_KUBECONFIG");
  assertReady(
    await wait({ kubeconfig, namespace: "shop", targets: ["deploy/web"], timeout: "1m", logs: true, signal }),
  );
});
