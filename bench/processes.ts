import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { requireProgram } from "../test/support/programs.ts";
import type { Measure, Sample } from "./row.ts";

/** A process that is being measured through Linux's /proc. */
export interface Running {
  readonly child: ChildProcess;
  /** When it ended, by `performance.now`. It rejects unless that was with 0. */
  readonly ended: Promise<number>;
  /** The milliseconds of CPU time so far, over all its threads. */
  cpu(): number;
  /** Its resident memory in MiB, now or at its peak. */
  memory(field: "VmRSS" | "VmHWM"): number;
  /** Resolves once it has nothing to do. */
  idle(): Promise<void>;
  /** Its CPU time and peak memory as they were read last before it ended, which is every 25 ms. */
  last(): Promise<{ cpu: number; memory: number }>;
}

/** The environment of every measured command: nothing of the machine's kubeconfig, proxies or Node options. */
export function environmentIn(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, HOME: home, KUBECONFIG: join(home, "kubeconfig") };
}

function start([program = "", ...args]: readonly string[], folder: string, stdout: "ignore" | "pipe"): Running {
  const child = spawn(program, args, { cwd: folder, env: environmentIn(folder), stdio: ["ignore", stdout, "pipe"] });
  let stderr = "";
  child.stderr?.on("data", (text) => {
    stderr = `${stderr}${text}`.slice(-2000);
  });
  const ended = once(child, "close").then(([code, signal]) => {
    if (code === 0) return performance.now();
    const lines = stderr.trim().split("\n");
    const why = lines.find((line) => /error/i.test(line)) ?? lines.at(-1);
    throw new Error(`exit ${code ?? signal}${why && `, ${why}`}`);
  });
  const read = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  const cpu = (): number =>
    readdirSync(`/proc/${child.pid}/task`).reduce(
      (sum, id) => sum + Number.parseInt(read(`task/${id}/schedstat`), 10) / 1e6,
      0,
    );
  const memory: Running["memory"] = (field) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read("status"))?.[1]) / 1024;
  return {
    child,
    ended,
    cpu,
    memory,
    async last() {
      const most = { cpu: 0, memory: 0 };
      for (; child.exitCode === null && child.signalCode === null; await sleep(25)) {
        try {
          most.cpu = Math.max(most.cpu, cpu());
          most.memory = memory("VmHWM") || most.memory;
        } catch {
          // It is ending, and its threads are going.
        }
      }
      return most;
    },
    async idle() {
      for (let before = -Infinity; cpu() - before > 20; await sleep(1000)) before = cpu();
    },
  };
}

/** Runs a command for as long as `use` does. If the command fails meanwhile, so does this. */
export async function whileRunning<T>(
  command: readonly string[],
  { folder, stdout = "ignore" }: { readonly folder: string; readonly stdout?: "ignore" | "pipe" },
  use: (running: Running) => Promise<T>,
): Promise<T> {
  const running = start(command, folder, stdout);
  const failure = running.ended.then(
    () => undefined,
    (error: Error) => error,
  );
  try {
    return await use(running);
  } catch (error) {
    throw (running.child.exitCode && (await failure)) || error;
  } finally {
    running.child.kill("SIGKILL");
    await failure;
  }
}

/** The wall time, CPU time and peak memory of a whole process, by GNU time. A command that fails is no measurement. */
export async function runOnce(command: readonly string[], folder: string): Promise<Sample> {
  const usage = join(folder, "usage");
  const began = performance.now();
  const ended = await start(["time", "-f", "%M %U %S", "-o", usage, ...command], folder, "ignore").ended;
  const [kibibytes = 0, user = 0, system = 0] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { time: ended - began, cpu: 1000 * (user + system), memory: kibibytes / 1024 };
}

/** Measures kready with these words, in a folder that may hold a `kubeconfig`. */
export function kready(words: string, folder: string): Measure {
  return (build) => runOnce([...build.kready, ...words.split(" ")], folder);
}

/** A baseline of kubectl with these words. `name` says them in short. */
export function kubectl(name: string, words: string, folder: string): { name: string; measure: Measure } {
  const command = [requireProgram("kubectl"), ...words.split(" ")];
  return { name: `\`kubectl ${name}\``, measure: () => runOnce(command, folder) };
}
