import type { Identity } from "@kready/basics";
import type { Change as EngineChange, WarningEvent } from "@kready/engine";

/** Something that a person following a wait would want to be told: what the engine tells, and Warning events. */
export type Change =
  | EngineChange
  | { readonly type: "event"; readonly object: Identity & { readonly context?: string }; readonly event: WarningEvent };
