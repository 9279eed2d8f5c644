import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { writeContexts } from "../test/support/contexts.ts";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { freePort } from "../test/support/daemon.ts";
import { populate, widgetsIn } from "./live.ts";
import { compare, environmentIn, type Figure, KREADY, median, memoryOf, show, time } from "./measure.ts";

const CONTEXTS = 50;
const STANDING = 10_000;
const PASSING = { total: 50_000, atOnce: 1000 } as const;
/** Garbage from the scrapes would hide a leak, so each reading follows a full collection. It prints what is left. */
const ON_SIGNAL = `process.on("SIGUSR2", () => {
  gc();
  gc();
  const { heapUsed, external } = process.memoryUsage();
  console.log("live", (heapUsed + external) / 2 ** 20);
})`;
/** V8 takes a moment to hand back the pages that it has freed. */
const REST = 15_000;

interface RunningWatch {
  /** The number of objects in the metrics. */
  scrape(): Promise<number>;
  /** Resolves once the metrics have this many objects. */
  shows(count: number): Promise<void>;
  /** The most resident memory so far, in MiB. */
  peak(): number;
  /** In MiB, after a full collection. */
  atRest(): Promise<{ resident: number; live: number }>;
  /** How many removals it has printed. */
  removals(): number;
  stop(): void;
}

/** `check` over many contexts. They all lead to one API server, which shares the machine. */
export async function contexts(plane: ControlPlane): Promise<Figure[]> {
  await populate(plane, "one", 1);
  const entries = Array.from({ length: CONTEXTS }, (_, index) => [`cluster-${index}`, plane]);
  const kubeconfig = writeContexts(join(plane.dir, "contexts"), Object.fromEntries(entries));
  const check = [...KREADY, "check", "widget/widget-0", "-n", "one", "--kubeconfig", kubeconfig];
  const [many, one] = await compare([...check, "--contexts=*"], check, plane.dir, 7);
  const ratio = many.milliseconds / one.milliseconds;
  return [
    {
      work: `\`check\` of one object in ${CONTEXTS} contexts`,
      ours: `${show(many)} (${ratio.toFixed(1)} times)`,
      baseline: `one context: ${show(one)}`,
      target: "5 times",
      met: ratio <= 5,
    },
  ];
}

/** What a watch of everything costs to scrape, and whether it keeps anything of objects that have gone. */
export async function watch(plane: ControlPlane): Promise<Figure[]> {
  await populate(plane, "standing", STANDING);
  const running = await startWatch(plane);
  try {
    await running.shows(STANDING);
    return [await scrapes(running), await comingAndGoing(plane, running)];
  } finally {
    running.stop();
  }
}

async function scrapes(running: RunningWatch): Promise<Figure> {
  const times: number[] = [];
  for (let each = 0; each < 15; each++) {
    const start = performance.now();
    await running.scrape();
    times.push(performance.now() - start);
    await sleep(1000);
  }
  const [took, peak] = [median(times), running.peak()];
  return {
    work: "a scrape of `watch -A` with 10,000 objects, once a second",
    ours: `${time(took)}, ${peak.toFixed(0)} MiB at the peak`,
    baseline: "none",
    target: "1 s, 300 MB",
    met: took < 1000 && peak * 2 ** 20 < 300e6,
  };
}

async function comingAndGoing(plane: ControlPlane, running: RunningWatch): Promise<Figure> {
  const before = await running.atRest();
  for (let gone = 0; gone < PASSING.total; gone += PASSING.atOnce) {
    // Each lot has a namespace of its own, so that no name comes twice.
    await populate(plane, `passing-${gone}`, PASSING.atOnce);
    await plane.api("DELETE", widgetsIn(`passing-${gone}`));
  }
  await running.shows(STANDING);
  const after = await running.atRest();
  if (running.removals() !== PASSING.total) throw new Error(`the watch told of ${running.removals()} removals`);
  const describe = ({ resident, live }: typeof after): string =>
    `${resident.toFixed(0)} MiB, of which ${live.toFixed(1)} is live data`;
  return {
    work: "that watch at rest, after 50,000 more objects have come and gone",
    ours: describe(after),
    baseline: `before them: ${describe(before)}`,
    target: "within 10%",
    met: after.resident <= 1.1 * before.resident && after.live <= 1.1 * before.live,
  };
}

async function startWatch(plane: ControlPlane): Promise<RunningWatch> {
  const [node = "", ...script] = KREADY;
  const port = await freePort();
  const probe = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(ON_SIGNAL)}`];
  const args = [...probe, ...script, "watch", "-A", `--listen=${port}`, "--kubeconfig", plane.kubeconfig];
  const child = spawn(node, args, { env: environmentIn(plane.dir), stdio: ["ignore", "pipe", "ignore"] });
  let [removals, live] = [0, Number.NaN];
  createInterface(child.stdout).on("line", (line) => {
    if (/widget.* -> removed$/.test(line)) removals++;
    if (line.startsWith("live ")) live = Number(line.slice("live ".length));
  });
  async function scrape(): Promise<number> {
    const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
    return text.match(/^kready_resource_ready.*kind="Widget"/gm)?.length ?? 0;
  }
  return {
    scrape,
    async shows(count) {
      const deadline = Date.now() + 300_000;
      while ((await scrape().catch(() => undefined)) !== count) {
        if (Date.now() > deadline) throw new Error(`the metrics never showed ${count} objects`);
        await sleep(1000);
      }
    },
    peak: () => memoryOf(child.pid, "VmHWM"),
    async atRest() {
      live = Number.NaN;
      for (let each = 0; each < 2; each++) {
        child.kill("SIGUSR2");
        await sleep(REST);
      }
      return { resident: memoryOf(child.pid, "VmRSS"), live };
    },
    removals: () => removals,
    stop: () => child.kill(),
  };
}
