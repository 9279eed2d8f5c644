/** One mebibyte. Text is measured in characters, which are bytes for ASCII. */
export const MIB = 1024 * 1024;

/** What the reader refuses. Each is well above what an API server stores. */
export const LIMITS = {
  /** The text of one document or one item of a list, also with its aliases expanded. A list as a whole has no limit. */
  documentSize: 32 * MIB,
  /** The text of list items that must wait in memory because their kind is only given after them. */
  waitingSize: 256 * MIB,
  /** Levels of maps and lists. */
  nesting: 256,
  /** The values in one document once its YAML aliases are expanded. */
  expandedValues: 1_000_000,
  /** The problems that are reported before reading stops. */
  problems: 50,
} as const;

/** The refusal for each limit. */
export const PAST_LIMIT = {
  documentSize: `the document is larger than the limit of ${LIMITS.documentSize / MIB} MiB`,
  waitingSize: `the items before the list's kind pass the limit of ${LIMITS.waitingSize / MIB} MiB; put apiVersion and kind first`,
  nesting: `the document is nested deeper than the limit of ${LIMITS.nesting} levels`,
  expansion: `aliases expand the document past the limit of ${LIMITS.expandedValues} values or ${LIMITS.documentSize / MIB} MiB`,
  problems: `stopped at the limit of ${LIMITS.problems} problems`,
} as const;
