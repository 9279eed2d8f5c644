import type { LossCause } from "@kready/engine";

/** The cluster cannot be read at the moment. The message is for a person, and holds no credential. */
export class ClusterError extends Error {
  override readonly name = "ClusterError";
  override readonly cause: LossCause;
  /** How long the server asked to be left alone, in milliseconds. */
  readonly retryAfter?: number;
  /** The request was given up for want of an answer. */
  readonly timedOut?: boolean;
  /** The kind is still defined, but no version of it is served. */
  readonly isBetweenVersions?: boolean;

  constructor(
    cause: LossCause,
    message: string,
    details: Pick<ClusterError, "retryAfter" | "timedOut" | "isBetweenVersions"> = {},
  ) {
    super(message);
    this.cause = cause;
    this.retryAfter = details.retryAfter;
    this.timedOut = details.timedOut;
    this.isBetweenVersions = details.isBetweenVersions;
  }
}

/** There is no credential that the server accepts. That says nothing of what the user may read. */
export class LoginError extends ClusterError {
  constructor(message: string) {
    super("forbidden", message);
  }
}
