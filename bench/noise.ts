/** How the runs of one build differ from those of another, in their own unit. */
export interface Difference {
  readonly by: number;
  readonly noise: number;
  readonly isSlower: boolean;
}

/** Fewer turns than this say nothing of the noise. */
export const LEAST_TURNS = 3;

/** Two builds of one commit differ by up to this share, however steady each is. */
const LEAST_NOISE = 0.05;

/** The standard error of a median is this many times the median deviation, over the root of the count. */
const ERROR_PER_DEVIATION = 1.86;

const STANDARD_ERRORS = 3;

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/**
 * Compares runs that were made in turns. Each is set against the other of its turn, which cancels a drift in the
 * machine's speed, and medians keep a hiccup from deciding.
 */
export function differenceOf(ours: readonly number[], theirs: readonly number[], resolution = 0): Difference {
  if (ours.length < LEAST_TURNS || ours.length !== theirs.length)
    throw new Error(`it takes ${LEAST_TURNS} whole turns`);
  const differences = ours.map((value, turn) => value - (theirs[turn] as number));
  const by = median(differences);
  const deviation = median(differences.map((each) => Math.abs(each - by)));
  const error = (ERROR_PER_DEVIATION * deviation) / Math.sqrt(ours.length);
  const noise = Math.max(STANDARD_ERRORS * error, LEAST_NOISE * Math.abs(median(theirs)), resolution);
  return { by, noise, isSlower: by > noise };
}
