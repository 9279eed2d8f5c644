import type { Change } from "../model/change.ts";
import type { Engine } from "../model/verdict.ts";
import type { RelatedStore } from "./related-store.ts";
import type { Sources } from "./sources.ts";

/** What the parts of one wait share. */
export interface WaitContext {
  readonly engine: Engine;
  readonly sources: Sources;
  readonly related: RelatedStore;
  /** The wait stops at its first complete answer. */
  readonly once: boolean;
  /** The time of the events being applied, in milliseconds. */
  now: number;
  /** Absent when nobody follows the changes. */
  readonly tell?: (change: Change) => void;
}
