import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { freePort } from "../../test/support/daemon.ts";
import type { Build } from "../builds.ts";
import { median } from "../noise.ts";
import { addWidgets, widgetsIn } from "../on-plane.ts";
import { type Running, whileRunning } from "../processes.ts";
import type { Row, Sample } from "../row.ts";

const STANDING = 10_000;
const PASSING = { total: 10_000, atOnce: 1000 } as const;

/** Garbage would hide a leak, so each reading follows a full collection. It prints the bytes that are left. */
const ON_SIGNAL = `process.on("SIGUSR2", () => {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log("live", heapUsed + external);
})`;

/** A watch of everything that has listed it. */
interface Watch extends Running {
  /** Reads a page, and gives the milliseconds that it took. */
  get(path: string): Promise<number>;
  /** Its live data, once it has told of so many removals. */
  liveAfter(removals: number): Promise<number>;
}

/** What a watch of everything costs to scrape, and whether it keeps anything of objects that have gone. */
export async function* watch(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  await addWidgets(plane, "standing", STANDING);
  yield {
    work: "A scrape of `watch -A` with 10,000 objects",
    runs: 1,
    measure: (build) =>
      watching(build, folder, async ({ get, memory }) => {
        const times: number[] = [];
        for (; times.length < 5; await sleep(1000)) times.push(await get("/metrics"));
        return { time: median(times), memory: memory("VmHWM") };
      }),
    most: { time: 1000, memory: 300e6 / 2 ** 20 },
  };
  yield {
    work: "`/healthz` of that watch, during 30 scrapes at once",
    runs: 1,
    measure: (build) =>
      watching(build, folder, async ({ get, memory }) => {
        const scrapes = Array.from({ length: 30 }, () => get("/metrics"));
        const [time] = await Promise.all([sleep(100).then(() => get("/healthz")), ...scrapes]);
        return { time, memory: memory("VmHWM") };
      }),
    most: { time: 1000 },
  };
  yield {
    work: "The live data of that watch, after 10,000 more objects have come and gone",
    runs: 1,
    measure: (build) =>
      watching(build, folder, async ({ liveAfter }) => {
        const before = await liveAfter(0);
        for (let gone = 0; gone < PASSING.total; gone += PASSING.atOnce) {
          // Each lot has a namespace of its own, so that no name comes twice.
          await addWidgets(plane, `passing-${gone}`, PASSING.atOnce);
          await plane.api("DELETE", widgetsIn(`passing-${gone}`));
        }
        const after = await liveAfter(PASSING.total);
        return { memory: after / 2 ** 20, growth: after / before };
      }),
    most: { growth: 1.1 },
  };
}

async function watching(build: Build, folder: string, use: (watch: Watch) => Promise<Sample>): Promise<Sample> {
  const [node = "", ...script] = build.kready;
  const port = await freePort();
  const probe = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(ON_SIGNAL)}`];
  const command = [node, ...probe, ...script, "watch", "-A", `--listen=${port}`];
  return whileRunning(command, { folder, stdout: "pipe" }, async (running) => {
    const seen = { widgets: 0, removals: 0, live: 0 };
    createInterface(running.child.stdout as Readable).on("line", (line) => {
      if (line.startsWith("live ")) seen.live = Number(line.slice("live ".length));
      else if (line.includes("widget")) seen[line.endsWith("-> removed") ? "removals" : "widgets"]++;
    });
    async function until(holds: () => boolean): Promise<void> {
      for (const deadline = Date.now() + 120_000; !holds(); await sleep(100)) {
        if (Date.now() > deadline || running.child.exitCode !== null)
          throw new Error(`it only told of ${JSON.stringify(seen)}`);
      }
    }
    await until(() => seen.widgets >= STANDING);
    await running.idle();
    return use({
      ...running,
      async get(path) {
        const start = performance.now();
        const response = await fetch(`http://127.0.0.1:${port}${path}`);
        await response.arrayBuffer();
        if (!response.ok) throw new Error(`${path} answered ${response.status}`);
        return performance.now() - start;
      },
      async liveAfter(removals) {
        await until(() => seen.removals === removals);
        await running.idle();
        seen.live = 0;
        running.child.kill("SIGUSR2");
        await until(() => seen.live > 0);
        return seen.live;
      },
    });
  });
}
