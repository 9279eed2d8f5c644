import type { CheckReport, ResourceReport } from "../model/documents.ts";
import type { Engine } from "../policy/create-engine.ts";
import type { RelatedStore } from "./related-store.ts";
import type { Sources } from "./sources.ts";

/** Something that a person following a wait would want to be told. */
export type Change =
  | { readonly type: "resource"; readonly resource: ResourceReport }
  | { readonly type: "check"; readonly check: CheckReport }
  | { readonly type: "notice"; readonly message: string };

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
