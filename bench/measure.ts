import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** One line of the results. */
export interface Figure {
  readonly work: string;
  readonly ours: string;
  readonly baseline: string;
  readonly target: string;
  readonly met: boolean;
}

/** The medians of several runs of one command. */
export interface Cost {
  readonly milliseconds: number;
  readonly mebibytes: number;
  /** In milliseconds too. */
  readonly cpu: number;
}

/** The built command, with the Node that runs it. */
export const KREADY = [process.execPath, fileURLToPath(new URL("../packages/cli/dist/bin.cjs", import.meta.url))];

/** The environment of every measured command: nothing of the machine's kubeconfig, proxies or Node options. */
export function environmentIn(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: home, KUBECONFIG: join(home, "no-kubeconfig") };
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Runs `work` in a folder that is removed afterwards. */
export async function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "kready-bench-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The wall time, CPU time and peak memory of a whole process, by GNU time. A command that fails is no measurement. */
export async function runOnce(command: readonly string[], folder: string): Promise<Cost> {
  const usage = join(folder, "usage");
  const start = performance.now();
  const options = { cwd: folder, env: environmentIn(folder) };
  const child = spawn("time", ["-f", "%M %U %S", "-o", usage, ...command], {
    ...options,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const code = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  const milliseconds = performance.now() - start;
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}`);
  const [kibibytes = 0, user = 0, system = 0] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { milliseconds, mebibytes: kibibytes / 1024, cpu: 1000 * (user + system) };
}

/** Runs two commands in turn, so that both meet the same machine, after one run each to warm the caches. */
export async function compare(
  a: readonly string[],
  b: readonly string[],
  folder: string,
  runs: number,
): Promise<[Cost, Cost]> {
  const pairs: [Cost, Cost][] = [];
  for (let run = 0; run <= runs; run++) pairs.push([await runOnce(a, folder), await runOnce(b, folder)]);
  const middle = (side: 0 | 1): Cost => ({
    milliseconds: median(pairs.slice(1).map((pair) => pair[side].milliseconds)),
    mebibytes: median(pairs.slice(1).map((pair) => pair[side].mebibytes)),
    cpu: median(pairs.slice(1).map((pair) => pair[side].cpu)),
  });
  return [middle(0), middle(1)];
}

/** A running process's resident memory in MiB, now or at its peak, from Linux's /proc. */
export function memoryOf(pid: number | undefined, field: "VmRSS" | "VmHWM"): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** A time as text. */
export function time(milliseconds: number): string {
  return milliseconds < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
}

/** A cost as text. */
export function show({ milliseconds, mebibytes }: Omit<Cost, "cpu">): string {
  return `${time(milliseconds)}, ${mebibytes.toFixed(0)} MiB`;
}

/** Does some work for each number below `count`, sixteen at a time. */
export async function inParallel(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: 16 }, worker));
}

/** The milliseconds of CPU time that a running process has used, over all its threads, from Linux's /proc. */
export function cpuOf(pid: number | undefined): number {
  const threads = readdirSync(`/proc/${pid}/task`).map((id) =>
    readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8"),
  );
  return threads.reduce((sum, text) => sum + Number.parseInt(text, 10) / 1e6, 0);
}
