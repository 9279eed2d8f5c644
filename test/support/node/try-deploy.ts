import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { ControlPlane } from "../control-plane.ts";
import type { Deploy } from "./deploy.ts";
import { outputOf, startWaiter, type Waiter } from "./waiter.ts";

const KREADY = fileURLToPath(new URL("../../../packages/cli/dist/bin.cjs", import.meta.url));

/** How many milliseconds after a deploy its `late` objects come. */
const LATENESS = 20_000;

/** A deploy under way, and what waits for it. */
export interface Trial {
  /** When the objects were applied. */
  readonly began: number;
  readonly verify: Waiter;
  readonly wait: Waiter;
  readonly others: readonly Waiter[];
  /** Once `verify` has ended: its exit code and report, and those of a replay of its recording. */
  replay(): Promise<Record<"live" | "replayed", readonly [code: unknown, report: string]>>;
}

/** Puts objects in a namespace, and gives any other programs that then wait for them. */
export type Apply = (objects: readonly object[], stage: "before" | "deploy") => Promise<Waiter[]>;

/** Makes a deploy in a namespace of its own, and starts `verify --logs` and `wait` on it. */
export async function tryDeploy(
  plane: ControlPlane,
  deploy: Deploy,
  { apply = applierFor(plane, deploy.name), flags = [] }: { apply?: Apply; flags?: readonly string[] } = {},
): Promise<Trial> {
  const { name, before, objects, late, neighbours } = deploy;
  function start(awaited: readonly object[], command: string, ...more: string[]): Waiter {
    const file = `${name}-${command}.json`;
    writeFileSync(join(plane.dir, file), JSON.stringify({ apiVersion: "v1", kind: "List", items: awaited }));
    return startWaiter(plane, process.execPath, [KREADY, command, "-n", name, "-f", file, ...more]);
  }
  await plane.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  if (before) {
    await apply(before, "before");
    const earlier = start(before, "wait", "--settle=0");
    await earlier.done;
    if (earlier.code !== 0) throw new Error(`what comes before ${name} did not become ready:\n${outputOf(earlier)}`);
  }
  if (neighbours) {
    await plane.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: `${name}-neighbours` } });
    await applierFor(plane, `${name}-neighbours`)(neighbours, "before");
  }
  const began = Date.now();
  const others = await apply(deploy.unapplied ? [] : objects, "deploy");
  const [recording, report] = [`${name}.jsonl`, `${name}-report.json`];
  const verify = start(objects, "verify", "--logs", `--record=${recording}`, `--report=json=${report}`, ...flags);
  const wait = start(objects, "wait");
  async function replay(): ReturnType<Trial["replay"]> {
    const again = startWaiter(plane, process.execPath, [KREADY, "replay", recording, "-ojson"]);
    await again.done;
    const live = [verify.code, readFileSync(join(plane.dir, report), "utf8")] as const;
    return { live, replayed: [again.code, outputOf(again, "stdout")] };
  }
  if (late) await sleep(LATENESS).then(() => applierFor(plane, name)(late, "deploy"));
  return { began, others, verify, wait, replay };
}

function applierFor(plane: ControlPlane, namespace: string): Apply {
  return async (objects) => {
    await plane.apply(
      objects.map((each) => ({ ...each, metadata: { ...(each as { metadata: object }).metadata, namespace } })),
    );
    return [];
  };
}
