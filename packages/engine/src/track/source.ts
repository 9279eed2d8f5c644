import type { LossCause } from "../model/demand.ts";

/** `reloading` is a fresh list of a feed that was current. */
export type SourceState = "loading" | "reloading" | "current" | LossCause;

/** Something that the host was asked for, and how its answer stands. */
export interface Source {
  readonly state: SourceState;
  /** Why it is lost, if it is. */
  readonly message: string;
  /** It is `unreachable` only until it is known where its kind has gone. The cluster itself answers. */
  readonly isMoving?: boolean;
}

/** All of it has been read, though a fresh list may be under way. */
export function isRead({ state }: Source): boolean {
  return state === "current" || state === "reloading";
}

/** An answer is on its way. */
export function isLoading({ state }: Source): boolean {
  return state === "loading" || state === "reloading";
}

/** The cluster is down, or refuses. */
export function isRefused({ state }: Source): boolean {
  return state === "unreachable" || state === "forbidden";
}

/** Nothing is known of it, not even that it is missing. */
export function isUnknown(source: Source): boolean {
  return isRefused(source) || source.state === "loading";
}
