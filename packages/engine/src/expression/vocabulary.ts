import type { PolicyField } from "../model/verdict.ts";

/** The variables of a policy's expressions. */
export const OBJECT_VARIABLES = [
  /** The object. Read its other top-level keys from this, as in `self.data`. */
  "self",
  /** Its `apiVersion`. */
  "apiVersion",
  /** Its `kind`. */
  "kind",
  /** Its `metadata`, or `{}` if that is absent or null. */
  "metadata",
  /** Its `spec`, or `{}` if that is absent or null. */
  "spec",
  /** Its `status`, or `{}` if that is absent or null. */
  "status",
  /** The time. A wait judges an object that read it again at each tick. */
  "now",
  /** `statusSubresource`, `statusInSchema` and `plural`. All are absent with `--local`. */
  "kindInfo",
  /**
   * `verify`, true under that command, and `minReady`, the text of `--min-ready`. Either may be absent: write
   * `asked.?verify.orValue(false)`.
   */
  "asked",
] as const;

/** The functions of a policy's expressions, with their numbers of arguments. */
export const OBJECT_FUNCTIONS = {
  /**
   * `condition(type)` is that entry of `status.conditions`, always with `status`, `reason`, `message`, `stale` and
   * `present`. Where a type occurs several times, the newest counts.
   */
  condition: [1, 2],
  /** `isTrue(type)` is whether that condition's status is `True`. An unquoted `True` counts. */
  isTrue: [1, 2],
  /**
   * `isFalse(type)` is whether it is `False`. One that is absent or stale is `Unknown`, so this differs from
   * `!isTrue(type)`.
   */
  isFalse: [1, 2],
  /** `since(type)` is the duration since that condition's `lastTransitionTime`, or zero if there is none. */
  since: [1, 2],
  /**
   * `editedAt()` or `editedAt(object)` is when its spec may last have been written, by `managedFields`, in RFC 3339;
   * else `''`. A label that the same writer applies moves it too.
   */
  editedAt: [0, 1],
  /** `statusOf(object)` is the status of a related object, by its own policy. */
  statusOf: [1],
  /** `worstOf(objects)` is `Kind name: message` of the worst related object that is not Ready, else `''`. */
  worstOf: [1],
  /**
   * `countOf(objects, status)` is how many of them have that status. Unlike a loop with `statusOf`, it costs no more
   * with more objects.
   */
  countOf: [2],
  /** `jsonPath(path)` is a list of the matches, in kubectl's dialect or plain JSONPath. */
  jsonPath: [1, 2],
  /** `canRead(related.NAME)` is whether all of an optional entry could be read. */
  canRead: [1],
  /** `canonicalAddress(text)` is one spelling of a hostname or IP address, for comparing them. */
  canonicalAddress: [1],
  /**
   * `editDistance(a, b)` is how many characters must be added, dropped, changed or swapped to make one text of the
   * other.
   */
  editDistance: [2],
  /** `firstOf(a, b, …)` is the first value that is not absent, null or `''`, else `''`. */
  firstOf: [2, 3, 4, 5, 6],
} as const;

/** The fields of a policy that each hold one expression beside its rules, with the variables that they add. */
export const POLICY_FIELDS: Readonly<Record<PolicyField, readonly string[]>> = {
  replacedWhen: [],
  supersedes: ["item"],
  "explain.events": [],
  "explain.logs": [],
  "explain.causes": [],
  "provisional.report": [],
  revision: [],
  progress: [],
  prerequisite: [],
  whenAbsent: ["item"],
  "manifest.rewritten": ["item"],
  "manifest.rewritable": ["item"],
  "manifest.volatile": ["item"],
  "manifest.decisive": ["item"],
  "manifest.verbatim": ["item"],
};

/** The functions of a gate's expressions. There is no `self`, so an object must be named. */
export const GATE_FUNCTIONS = {
  ...OBJECT_FUNCTIONS,
  condition: [2],
  isTrue: [2],
  isFalse: [2],
  since: [2],
  editedAt: [1],
  jsonPath: [2],
} as const;

/** Each check type, with the variables that it gives to `require`. */
export const CHECK_VARIABLES = {
  resources: [
    /** How many of the objects pass. */
    "ready",
    /** How many there are. A name that does not exist counts. */
    "total",
    /** The objects that exist. */
    "objects",
  ],
  apiServer: [
    /** Whether `/readyz` answers 200. */
    "ok",
    /** Whether each is ready, as in `components.etcd`. It is filled for a 500 too. */
    "components",
  ],
  http: [
    /** `status`, `headers` with names in lower case, `body`, and `json` if the body is JSON. */
    "response",
  ],
  tcp: [],
  prometheus: [
    /** The number, if there is exactly one series. It is always a `double`, so write `value * 100.0`. */
    "value",
    /** A list of `labels` and `value`. */
    "series",
  ],
  etcd: [
    /**
     * A list of `id` in hexadecimal, `name`, `voting`, `answered` and `leader`. Without quorum none is the `leader`.
     * For `etcd`, one that answered has its `endpoint`.
     */
    "members",
    /** Whether a majority of the voting members name one leader, which answered and names itself. */
    "quorum",
    /** A list of `member`, which is an ID, and `alarm`. */
    "alarms",
  ],
  talos: [
    /** A list of the Talos nodes that were asked. */
    "nodes",
    "members",
    "quorum",
    "alarms",
  ],
  exec: [
    /** The command's exit code. */
    "exitCode",
    /** What it printed. */
    "stdout",
  ],
} as const;

/** The name of a check type. */
export type CheckType = keyof typeof CHECK_VARIABLES;

/** The types that a check gives. A valid check has exactly one. */
export function typesOf(check: object): CheckType[] {
  return (Object.keys(CHECK_VARIABLES) as CheckType[]).filter((type) => type in check);
}
