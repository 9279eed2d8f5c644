/** In milliseconds. A timer set for longer than this would fire at once. */
export const LONGEST_TIMER: number = 2 ** 31 - 1;
