import type { Change } from "../model/change.ts";
import type { Engine } from "../model/verdict.ts";
import type { Exchange } from "./exchange.ts";
import type { RelatedStore } from "./related/related-store.ts";
import type { Sources } from "./sources.ts";

/** One look stops at its first complete answer, a wait once it can decide, and a watch never. */
export type Mode = "look" | "wait" | "watch";

/** What the parts of one tracker share. */
export interface TrackContext {
  readonly engine: Engine;
  readonly mode: Mode;
  readonly exchange: Exchange;
  readonly sources: Sources;
  readonly related: RelatedStore;
  /** For how many milliseconds a provisional Ready is held. With 0, none is looked for. */
  readonly settle: number;
  readonly trace: boolean;
  /** Absent when nobody follows the changes. */
  readonly tell?: (change: Change) => void;
}
