import type { JsonMap, Status } from "@kready/basics";

/**
 * A type to look up. A string is spelled as for kubectl (a plural, singular, short name, kind, category,
 * `type.group` or `type.version.group`), or is `*` for every listable kind that has a status.
 */
export type TypeRef = string | { readonly group: string; readonly kind: string; readonly version?: string };

/** Objects to judge: some by name, or all that a selector matches. */
export interface Target {
  /** A string may list several types, with commas. */
  readonly type: TypeRef;
  readonly names?: readonly string[];
  /** The default comes from the host. It has no meaning for a cluster-scoped kind. */
  readonly namespace?: string;
  readonly allNamespaces?: boolean;
  readonly selector?: string;
  readonly fieldSelector?: string;
  /** Globs of namespaces whose objects are left out of a selection. */
  readonly excludeNamespaces?: readonly string[];
  /** Names that are ignored while they are absent. */
  readonly mayBeAbsent?: readonly string[];
  /** Names that are always ignored. */
  readonly ignored?: readonly string[];
  /** The named objects as their manifests have them. One that has yet to be applied is `OutOfDate`. */
  readonly declared?: readonly JsonMap[];
  /** When those manifests were applied, in RFC 3339, where the applier's own record says that they were. */
  readonly appliedAt?: string;
  /** Its objects are still being applied, so a failure may be that of the version before, and ends no wait early. */
  readonly isBeingApplied?: boolean;
  /** Its feed says what else to wait for, in `targets` events. So no rule leaves it unread, or passes its final `Failed`. */
  readonly bringsTargets?: boolean;
}

/** What a test in a gate gives: its answer, or why it could not run. */
export type Truth = boolean | { readonly error: string };

/** The target of a gate's check. */
export interface FullTarget extends Target {
  /** Narrows a selection further.  */
  readonly where?: (object: JsonMap, charge: (steps: number) => void) => Truth;
}

/** What passes. Times are in milliseconds. */
export interface PassRules {
  /** Conditions in place of the policy's verdict, as for `--for`. All must hold. */
  readonly for?: readonly string[];
  /** CEL that must be true too, of each object that passes. */
  readonly require?: readonly string[];
  /** Each object whose policy has a `revision` must be at this one, and one of them must have it. */
  readonly revision?: string;
  /** A number, or a percentage such as `80%`, of a workload's new Pods that will do. */
  readonly minReady?: string;
  /** Statuses that pass beside `Ready`. */
  readonly accept?: readonly Status[];
  /** Pass once this many objects are ready, in place of all. */
  readonly min?: number;
  /** A selection that matches nothing passes. */
  readonly allowEmpty?: boolean;
  /** `TYPE` or `TYPE/NAME` of objects that never block. */
  readonly ignore?: readonly string[];
  /** Pass only after everything has held for this long. */
  readonly stableFor?: number;
  /** Fail once an object has not been Ready for this long since it got stuck, as it does when it is `Degraded`. */
  readonly degradedFor?: number;
  /** End as soon as something has `Failed`. The default is true. */
  readonly failFast?: boolean;
  /** Hold a provisional Ready for this long. The default is 10 s, and 0 turns it off. */
  readonly settle?: number;
  /** An object with a warning does not pass. */
  readonly strict?: boolean;
  /** The reasons of warnings to leave out. */
  readonly ignoreWarnings?: readonly string[];
}
