import type { Change } from "../model/change.ts";
import type { Engine } from "../model/verdict.ts";
import type { Exchange } from "../store/exchange.ts";
import type { Store } from "../store/store.ts";
import type { Verdicts } from "../store/verdicts.ts";

/** One look stops at its first complete answer, a wait once it can decide, and a watch never. */
export type Mode = "look" | "wait" | "watch";

/** What the parts of one tracker share. */
export interface TrackContext {
  readonly engine: Engine;
  readonly mode: Mode;
  /** It is a wait with the rules of `verify`. */
  readonly verifies: boolean;
  /** A command is still to make the deploy. */
  isApplying(): boolean;
  readonly exchange: Exchange;
  readonly store: Store;
  readonly verdicts: Verdicts;
  /** Absent when nobody follows the changes. */
  readonly tell?: (change: Change) => void;
}
