import { spawn } from "node:child_process";
import type { ControlPlane } from "../control-plane.ts";

/** A program that waits for a deploy. */
export interface Waiter {
  /** Its exit code, once it has ended by itself. */
  code?: number | null;
  /** When it ended, or was stopped. */
  endedAt?: number;
  /** What it has printed, each piece with its time. */
  readonly pieces: { readonly at: number; readonly stream: "stdout" | "stderr"; readonly text: string }[];
  readonly done: Promise<unknown>;
  /** Interrupts it, if it still waits. */
  stop(): Promise<unknown>;
}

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
      waiter.endedAt = Date.now();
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
