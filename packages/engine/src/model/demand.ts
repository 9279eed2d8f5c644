import type { JsonMap } from "@kready/basics";
import type { Probe, ProbeResult } from "./probe.ts";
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

/**
 * A type to look up. A string is spelled as for kubectl (a plural, singular, short name, kind, category,
 * `type.group` or `type.version.group`), or is `*` for every listable kind that has a status.
 */
export type TypeRef = string | { readonly group: string; readonly kind: string; readonly version?: string };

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

/** Asks the host to run a probe again and again. Each attempt is answered by `probed`. */
export interface ProbeDemand {
  readonly kind: "probe";
  readonly id: string;
  readonly probe: Probe;
  /** The cluster that it is for, where a wait has several. */
  readonly context?: string;
}

/** Something that a wait needs from its host. Each is made once, and stands until the wait ends. */
export type Demand = TypeDemand | FeedDemand | ProbeDemand;

/** Why a type or feed cannot be had: it does not exist, access is denied, or the cluster does not answer. */
export type LossCause = "missing" | "forbidden" | "unreachable";

/** What a host tells a wait. `id` is that of the demand. */
export type WaitEvent =
  | {
      readonly type: "resolved";
      readonly id: string;
      readonly resources: readonly ResourceType[];
      /** The namespace of targets that name none. The default is `default`. */
      readonly namespace?: string;
      /** A message for each API that the type may stand for too, but that could not be asked. */
      readonly unread?: readonly string[];
    }
  /** A full list begins. Objects that it does not repeat are gone once it is `listed`. */
  | { readonly type: "listing"; readonly id: string }
  /** Objects that were listed, added or changed, each with its `apiVersion` and `kind`. */
  | { readonly type: "objects"; readonly id: string; readonly objects: readonly JsonMap[] }
  /** The list is complete, and the feed is current. */
  | { readonly type: "listed"; readonly id: string }
  /** An object is gone; this is its last state. */
  | { readonly type: "deleted"; readonly id: string; readonly object: JsonMap }
  /** Nothing is known until the next `resolved` or `listed`. */
  | { readonly type: "lost"; readonly id: string; readonly cause: LossCause; readonly message: string }
  | { readonly type: "probed"; readonly id: string; readonly result: ProbeResult }
  /** Only time has passed. */
  | { readonly type: "tick" }
  | { readonly type: "interrupted" };
