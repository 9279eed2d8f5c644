import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { whileRunning } from "../processes.ts";
import type { Row } from "../row.ts";

/** How late a gate notices an API server that starts after it does. */
export async function* bringUp(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  async function start(): Promise<number> {
    await sleep(2000);
    const starting = plane.startApi();
    while (!(await plane.api("GET", "/readyz").catch(() => undefined))) await sleep(20);
    const readyAt = performance.now();
    await starting;
    return readyAt;
  }
  yield {
    work: "`wait --gate cluster --only api`, while the API server starts",
    runs: 3,
    async measure({ kready }) {
      await plane.stopApi();
      return whileRunning([...kready, "wait", "--gate=cluster", "--only=api"], { folder }, async ({ ended }) => {
        const readyAt = await start();
        return { lag: (await ended) - readyAt };
      });
    },
    baseline: { name: "polling `/readyz` every 20 ms" },
    most: { lag: 2000 },
  };
}
