import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { ControlPlane } from "../control-plane.ts";
import type { Deploy } from "./deploys.ts";

const KREADY = fileURLToPath(new URL("../../../packages/cli/dist/bin.cjs", import.meta.url));

/** For how many milliseconds a broken deploy is given the chance to pass, once its cause has been said. */
const CHANCE = 20_000;

/** A program that waits for a deploy. */
export interface Waiter {
  /** Its exit code, once it has ended by itself. */
  code?: number | null;
  /** What it has printed, each piece with its time. */
  readonly pieces: { readonly at: number; readonly stream: "stdout" | "stderr"; readonly text: string }[];
  readonly done: Promise<unknown>;
  /** Interrupts it, if it still waits. */
  stop(): Promise<unknown>;
}

/** How a deploy went. */
export interface Trial {
  /** When the objects were applied. */
  readonly began: number;
  /** When the waits were started. */
  readonly startedAt: number;
  readonly plain: Waiter;
  readonly strict: Waiter;
  readonly others: readonly Waiter[];
}

/** Puts objects in a namespace, and gives any other programs that then wait for them. */
export type Apply = (objects: readonly object[], stage: "before" | "deploy") => Promise<Waiter[]>;

/** All that a waiter has printed, on one stream or on both. */
export function outputOf({ pieces }: Waiter, stream?: "stdout" | "stderr"): string {
  return pieces
    .filter((piece) => piece.stream === (stream ?? piece.stream))
    .map(({ text }) => text)
    .join("");
}

/** Starts a program against a control plane, and nothing else. */
export function startWaiter(plane: ControlPlane, program: string, args: readonly string[]): Waiter {
  const child = spawn(program, args, { cwd: plane.dir, env: { HOME: plane.dir, KUBECONFIG: plane.kubeconfig } });
  let stopped = false;
  const waiter: Waiter = {
    pieces: [],
    done: new Promise((resolve) => child.on("close", resolve)).then((code) => {
      if (!stopped) waiter.code = code as number | null;
    }),
    stop() {
      stopped = true;
      child.kill("SIGINT");
      return waiter.done;
    },
  };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream]
      .setEncoding("utf8")
      .on("data", (text: string) => waiter.pieces.push({ at: Date.now(), stream, text }));
  }
  return waiter;
}

/** Makes a deploy in a namespace of its own, and waits for it with and without `--strict`. */
export async function tryDeploy(
  plane: ControlPlane,
  deploy: Deploy,
  apply: Apply = applierFor(plane, deploy),
): Promise<Trial> {
  const { name, before, objects, fault } = deploy;
  function wait(awaited: readonly object[], file: string, ...flags: string[]): Waiter {
    writeFileSync(join(plane.dir, file), JSON.stringify({ apiVersion: "v1", kind: "List", items: awaited }));
    return startWaiter(plane, process.execPath, [KREADY, "wait", "-n", name, "-f", file, "--timeout=4m", ...flags]);
  }
  await plane.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  if (before) {
    await apply(before, "before");
    const earlier = wait(before, `${name}-before.json`);
    await earlier.done;
    if (earlier.code !== 0) throw new Error(`what comes before ${name} did not become ready:\n${outputOf(earlier)}`);
  }
  if (deploy.neighbours) await crowd(plane, deploy);
  const began = Date.now();
  const others = await apply(deploy.unapplied ? [] : objects, "deploy");
  const startedAt = Date.now();
  const plain = wait(objects, `${name}.json`);
  const strict = wait(objects, `${name}-strict.json`, "--strict", "--logs");
  const all = [plain, strict, ...others];

  if (fault) {
    while (strict.code === undefined && !fault.progress.test(outputOf(strict))) await sleep(200);
    // A fault that is only a warning may be said long before the Pods have started.
    if (fault.warning) await plain.done;
    await Promise.race([Promise.all(all.map(({ done }) => done)), sleep(fault.warning ? CHANCE / 4 : CHANCE)]);
    // Between two crashes the kubelet may have no log of either, so the wait is interrupted at one.
    const isBetweenCrashes = (): boolean =>
      / Ready /.test(
        outputOf(strict, "stderr")
          .match(/^.*\.apps\/web [A-Z].*$/gm)
          ?.at(-1) ?? "",
      );
    while (fault.log && strict.code === undefined && isBetweenCrashes()) await sleep(200);
  } else await Promise.all(all.filter((each) => each !== strict || !deploy.warns).map(({ done }) => done));
  await Promise.all(all.map((waiter) => waiter.stop()));
  return { began, startedAt, plain, strict, others };
}

async function crowd(plane: ControlPlane, deploy: Deploy): Promise<void> {
  const name = `${deploy.name}-neighbours`;
  await plane.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  await applierFor(plane, { ...deploy, name })(deploy.neighbours ?? [], "before");
}

function applierFor(plane: ControlPlane, { name: namespace }: Deploy): Apply {
  return async (objects) => {
    await plane.apply(
      objects.map((each) => ({ ...each, metadata: { ...(each as { metadata: object }).metadata, namespace } })),
    );
    return [];
  };
}
