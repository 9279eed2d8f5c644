/** A deploy to try on the real node. */
export interface Deploy {
  /** Also the name of its namespace. */
  readonly name: string;
  readonly what: string;
  /** Applied and ready beforehand. */
  readonly before?: readonly object[];
  readonly objects: readonly object[];
  /** Applied by somebody else, 20 s after the objects. */
  readonly late?: readonly object[];
  /** The objects are waited for, but never reach the cluster. */
  readonly unapplied?: boolean;
  /** How it is broken. A healthy deploy has none. */
  readonly fault?: {
    /** What the progress must say. */
    readonly cause: RegExp;
    /** What its log must show. */
    readonly log?: RegExp;
    /** Nothing shows that it will not come right, so `verify` waits until its deadline. */
    readonly lasts?: boolean;
    /** It shows only once a probe has passed, which is all that `wait` asks. */
    readonly passesWait?: boolean;
  };
  /** No container of it restarts or fails a probe, so it costs the node little to stand until every tool has given up. */
  readonly idle?: boolean;
  /** It is healthy, but may end with a warning. */
  readonly warns?: boolean;
  /** Made at the same moment in another namespace, to overload the node. No other deploy can share the node with them. */
  readonly neighbours?: readonly object[];
}
