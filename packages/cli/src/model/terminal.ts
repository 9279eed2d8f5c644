import type { Surroundings } from "./surroundings.ts";

/** The line that is written in place of so many that were dropped. */
export type StandIn = (count: number) => string;

/** Standard output or standard error. */
export interface Screen {
  /** A line with a `standIn` is one of a stream with no end, and is dropped while the reader is far behind. */
  write(text: string, standIn?: StandIn): unknown;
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
