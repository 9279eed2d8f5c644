import type { Surroundings } from "./surroundings.ts";

/** Standard output or standard error. */
export interface Screen {
  write(text: string): unknown;
  /** Where `write` keeps lines from being a CI runner's commands, the screen that lets kready's own through. */
  readonly unguarded?: Screen;
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

/** What a command has of its process. */
export interface Terminal extends Surroundings {
  readonly stdout: Screen;
  readonly stderr: Screen;
  /** Aborts on SIGINT or SIGTERM, with the signal's name as its reason. */
  readonly signal: AbortSignal;
  /** Aborts once standard output can no longer be written, as when its reader has left. */
  readonly stdoutLost?: AbortSignal;
}
