import type { Identity, Status } from "@kready/basics";
import type { CheckReport, ContainerLog, ResourceReport, WarningEvent } from "./documents.ts";

/**
 * Something that a person following a wait would want to be told. Later releases may add types. With several clusters,
 * `context` is in the change's `resource`, `check` or `object`, or else in the change itself.
 */
export type Change =
  /** An object is first seen, or its verdict changes. `previous` is the status that was last told, if any. */
  | { readonly type: "resource"; readonly resource: ResourceReport; readonly previous?: Status }
  /** An object has left a selection. `resource` is how it last was. */
  | { readonly type: "removed"; readonly resource: ResourceReport }
  /** A check is first judged, or changes. `previous` is the state that was last told, if any. */
  | { readonly type: "check"; readonly check: CheckReport; readonly previous?: CheckReport["state"] }
  /** A Warning event applies to what is in the way. */
  | { readonly type: "event"; readonly object: Identity & { readonly context?: string }; readonly event: WarningEvent }
  /** The log of a cause has been read for the first time. */
  | { readonly type: "log"; readonly object: Identity & { readonly context?: string }; readonly log: ContainerLog }
  /** In a watch, a cluster has been lost or found again. In between, nothing in it is told as ready. */
  | { readonly type: "cluster"; readonly reachable: boolean; readonly context?: string }
  /** The connection is lost or found, and the like. */
  | { readonly type: "notice"; readonly message: string; readonly context?: string };
