/** A time in milliseconds since 1970, or `undefined` where there is no such time. */
export type Moment = number | undefined;

/** The first of some moments. */
export function earliest(...moments: readonly Moment[]): Moment {
  return moments.reduce((a, b) => (a === undefined || (b !== undefined && b < a) ? b : a), undefined);
}

/** The last of some moments. */
export function latest(...moments: readonly Moment[]): Moment {
  return moments.reduce((a, b) => (a === undefined || (b !== undefined && b > a) ? b : a), undefined);
}

/** Whether there is such a moment, and it has come. */
export function hasCome(moment: Moment, now: number): boolean {
  return moment !== undefined && moment <= now;
}
