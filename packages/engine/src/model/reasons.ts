/** The reasons that the engine itself gives, each with its status. The reference of reasons is made from these. */
export interface OwnReasons {
  /** No object has that name there. Check `-n` and `--context`. */
  NotFound: "NotFound";
  /** The selection is empty, which never passes without `--allow-empty`. */
  NoMatch: "NotFound";
  /** The cluster does not serve the type: a typo, or a CRD that is not installed yet. */
  TypeNotFound: "NotFound";
  /** You need `list` and `watch` on the kind, or `get` on each name. */
  Forbidden: "Unknown";
  /** The API server cannot be read. The report's `errors` say why. */
  Unreachable: "Unknown";
  /** The API server has not answered yet. */
  Loading: "Unknown";
  /** The controller has not seen the latest spec. If it lasts, the controller is not running. */
  Stale: "Progressing";
  /** It is not at the revision that `--revision` names. The message says where it is. */
  OtherRevision: "Progressing";
  /** The manifest has not been applied. The message has the difference. */
  OutOfDate: "Progressing";
  /** A rule reads a field that is not there yet. In your own policy, `kready lint --crd` finds a misspelt one. */
  FieldAbsent: "Progressing";
  /** No rule of the policy is true yet. */
  NoRuleMatched: "Progressing";
  /** Other objects that the policy reads are on their way. */
  FetchingRelated: "Progressing";
  /** A related object is waiting for its turn to be judged, since there are many. */
  NotJudged: "Progressing";
  /** The policy cannot do without objects that cannot be read. The message names them. */
  RelatedUnavailable: "Unknown";
  /** The kind has no policy, and its status follows no convention. Write one with `kready new`, or `--ignore` it. */
  NoPolicy: "Unknown";
  /** An expression could not run. The message says which, and why. */
  RuleError: "Unknown";
  /** The policy has a mistake, at the file and line in the message. */
  InvalidPolicy: "Unknown";
  /** Two policies of one layer match the object equally well. */
  AmbiguousPolicy: "Unknown";
  /** What the library was given lacks a field that every object has, as the items of a list lack `kind`. */
  NotAnObject: "Unknown";
  /** It is being deleted. The message names the finalizers that hold it. */
  Deleting: "Terminating";
}

/** Those of them that go with a status. */
export type OwnReason<S> = { [R in keyof OwnReasons]: OwnReasons[R] extends S ? R : never }[keyof OwnReasons];

/** The reasons of the warnings that the engine itself gives. */
export type OwnWarning =
  /** The object differs from its manifest, which may have been applied all the same. */
  | "OutOfDate"
  /** It is Ready as far as can be told without related objects. A file has none, and you may not be allowed to read them. */
  | "NotChecked";
