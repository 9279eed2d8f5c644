import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { configMap, scratch } from "../../support/connection-fixtures.ts";
import type { ControlPlane } from "../../support/control-plane.ts";
import {
  eventually,
  feedOf,
  getFrom,
  lossesOf,
  observe,
  openForTest,
  outline,
  typeOf,
} from "../../support/observe-cluster.ts";

/** A control plane that comes and goes. */
export function outageCases(plane: () => ControlPlane): void {
  it("loses a feed with the API server, and lists it afresh on its return", async () => {
    const seen = observe(openForTest({ kubeconfig: plane().kubeconfig }), feedOf({ names: ["survivor"] }));
    await seen.endsWith("listed");
    await plane().apply(configMap("default", "survivor"));
    await seen.endsWith("objects survivor");
    await plane().stopApi();
    await eventually(() => expect(lossesOf(seen.events).at(-1)).toContain("refused"));
    await plane().startApi();
    await seen.endsWith("listing", "objects survivor", "listed");
    expect(lossesOf(seen.events).filter((message) => message.includes("refused"))).toHaveLength(1);
  });

  it("waits for a kubeconfig, then for its server", async () => {
    await plane().stopApi();
    const kubeconfig = join(scratch().dir, "config");
    const seen = observe(openForTest({ kubeconfig }), typeOf("pods"));
    await seen.endsWith("lost unreachable");
    copyFileSync(plane().kubeconfig, kubeconfig);
    await seen.endsWith("lost unreachable", "lost unreachable");
    await plane().startApi();
    await seen.done;
    expect(lossesOf(seen.events).slice(0, 2)).toEqual([
      expect.stringContaining(`there is no kubeconfig at ${kubeconfig}`),
      `cannot reach ${plane().server}: connection refused`,
    ]);
    expect(outline(seen.events).at(-1)).toBe("resolved pods");
  });

  it("notices that etcd is gone although the watch stays open", async () => {
    const options = { kubeconfig: plane().kubeconfig, requestTimeout: 2000, pace: { poll: 100, backstop: 200 } };
    const cluster = openForTest(options);
    const seen = observe(cluster, feedOf());
    await seen.endsWith("listed");
    await plane().stopEtcd();
    await seen.endsWith("lost unreachable");
    expect((await getFrom(cluster)).status).toBe(200);
    seen.stop();
    await seen.done;
  });
}
