/** What limits the wait for a reader once the command has its result. */
export interface FlushLimits {
  /** Aborts on SIGINT or SIGTERM. */
  readonly signal: AbortSignal;
  /** The run's deadline, on the clock of `now`. */
  readonly deadline: number;
  /** A person is at the terminal, so a reader that takes nothing is probably their pager. */
  readonly isAttended: boolean;
  now(): number;
}

/** How long a reader may take nothing once the deadline has passed, in milliseconds. */
const PATIENCE = 5000;

/** The time that is left for output after a signal, in milliseconds, however it is being read. */
const AFTER_SIGNAL = 1000;

/** Makes the test of whether to stop waiting for a reader that has taken nothing for so many milliseconds. */
export function lastFlush({ signal, deadline, isAttended, now }: FlushLimits): (stalledFor: number) => boolean {
  let signalledAt: number | undefined;
  return (stalledFor) => {
    if (!signal.aborted) return !isAttended && now() >= deadline && stalledFor >= PATIENCE;
    signalledAt ??= now();
    return now() - signalledAt >= AFTER_SIGNAL;
  };
}
