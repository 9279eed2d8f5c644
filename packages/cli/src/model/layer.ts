import type { Gate, Policy } from "@kready/engine";

/** The policies and gates of one layer. */
export interface Layer {
  readonly policies: readonly Policy[];
  readonly gates: readonly Gate[];
}
