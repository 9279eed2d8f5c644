import type { JsonMap } from "@kready/basics";
import type { Probe, ProbeResult } from "./probe.ts";
import type { Target, TypeRef } from "./target.ts";
import type { KindInfo } from "./verdict.ts";

/** A kind that the cluster serves. */
export interface ResourceType {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  readonly kindInfo?: KindInfo;
  readonly shortNames?: readonly string[];
}

/** An API that a type may stand for too, but that could not be asked. */
export interface UnreadApi {
  readonly group: string;
  readonly message: string;
  /** It is known to hold nothing to judge, so it is only worth a note. */
  readonly holdsNothing?: boolean;
}

/** Asks the host what a type stands for. Answered by `resolved`, after any number of `lost`. */
export interface TypeDemand {
  readonly kind: "type";
  readonly id: string;
  readonly type: TypeRef;
  /** Send `resolved` again whenever the type comes to stand for other kinds. */
  readonly follow?: boolean;
  /** The cluster that it is for, where a wait has several. */
  readonly context?: string;
}

/** Asks the host for objects and their changes: `listing`, `objects`…, `listed`, then `objects` and `deleted`. */
export interface FeedDemand {
  readonly kind: "feed";
  readonly id: string;
  readonly resource: ResourceType;
  /** Absent for all namespaces, and for a cluster-scoped kind. */
  readonly namespace?: string;
  readonly selector?: string;
  readonly fieldSelector?: string;
  /** When set, only these objects matter. The host may send others too. */
  readonly names?: readonly string[];
  /** Nothing but `metadata` may be fetched. */
  readonly metadataOnly?: boolean;
  /** The user did not ask for this very feed, so a request that the server rejects is `forbidden` and no mistake of usage. */
  readonly related?: boolean;
  /** The cluster that it is for, where a wait has several. */
  readonly context?: string;
}

/**
 * Asks the host to run a probe again and again. Each attempt is answered by `probed`. Pause for its `interval`, unless
 * a step names it in `askAgain`.
 */
export interface ProbeDemand {
  readonly kind: "probe";
  readonly id: string;
  readonly probe: Probe;
  /** The cluster that it is for, where a wait has several. */
  readonly context?: string;
}

/** Asks the host for the end of a container's log. Answered by `logged`, and again whenever there is more. */
export interface LogDemand {
  readonly kind: "log";
  readonly id: string;
  readonly namespace: string;
  readonly pod: string;
  readonly container: string;
  /** It is the run before the container's present state. */
  readonly previous: boolean;
  /** The run is over, so one reading is enough. */
  readonly ended: boolean;
  readonly lines: number;
  /** The cluster that it is for, where a wait has several. */
  readonly context?: string;
}

/** Asks the host to run the wait's `command`. Answered by `ended`. */
export interface CommandDemand {
  readonly kind: "command";
  readonly id: string;
  /** The first of the clusters, where a wait has several. */
  readonly context?: string;
}

/** Something that a wait needs from its host. Each is made once, and stands until it is withdrawn or the wait ends. */
export type Demand = TypeDemand | FeedDemand | ProbeDemand | LogDemand | CommandDemand;

/**
 * Why a type or feed cannot be had: its kind is served in no version, access is denied, or the cluster does not answer.
 * The loop takes the host's word, so whatever a server says while it starts is `unreachable`.
 */
export type LossCause = "missing" | "forbidden" | "unreachable";

/** What a host tells a wait. `id` is that of the demand. */
export type WaitEvent =
  /** The kinds that a type stands for. With `follow`, send it again whenever they change. */
  | {
      readonly type: "resolved";
      readonly id: string;
      readonly resources: readonly ResourceType[];
      /** The namespace of targets that name none. The default is `default`. */
      readonly namespace?: string;
      readonly unread?: readonly UnreadApi[];
    }
  /** A full list begins. Objects that it does not repeat are gone once it is `listed`. */
  | { readonly type: "listing"; readonly id: string }
  /** Objects that were listed, added or changed, each with its `apiVersion` and `kind`. */
  | { readonly type: "objects"; readonly id: string; readonly objects: readonly JsonMap[] }
  /** The list is complete, and the feed is current. */
  | { readonly type: "listed"; readonly id: string }
  /** An object is gone; this is its last state. */
  | { readonly type: "deleted"; readonly id: string; readonly object: JsonMap }
  /** Nothing is known until the next `resolved` or `listed`. With `isOwn`, a narrower feed may still be had. */
  | {
      readonly type: "lost";
      readonly id: string;
      readonly cause: LossCause;
      readonly message: string;
      readonly isOwn?: boolean;
    }
  /** For a target that `bringsTargets`: these are to be waited for with it, in place of those that it brought before. */
  | { readonly type: "targets"; readonly id: string; readonly targets: readonly Target[] }
  /** The clock of this demand's cluster is so many milliseconds ahead of the `now` of each step. */
  | { readonly type: "clock"; readonly id: string; readonly offset: number }
  /** The last lines of a log, or else why there are none. */
  | { readonly type: "logged"; readonly id: string; readonly lines: readonly string[]; readonly problem?: string }
  /** `askedAt` is when the attempt began, on the clock of `now`. Without it, the answer counts as of its arrival. */
  | { readonly type: "probed"; readonly id: string; readonly result: ProbeResult; readonly askedAt?: number }
  /** The command has ended by itself, or a signal has killed it. */
  | { readonly type: "ended"; readonly id: string; readonly exitCode?: number; readonly signal?: string }
  /** Only time has passed. */
  | { readonly type: "tick" }
  /** The caller wants the wait to end now. */
  | { readonly type: "interrupted" };
