import type { Provisional } from "../model/verdict.ts";
import { latest, type Moment } from "./moments.ts";

/** The longest that a policy's `atLeast` can make a hold, in milliseconds. */
const LONGEST_PROOF = 60_000;

/** When each provisional Ready of one object will have proved itself, by its key. */
export type Holds = ReadonlyMap<string, Moment>;

/** What a hold is counted from. */
export interface Sighting {
  readonly now: number;
  readonly settle: number;
  /** The object was being watched, so whatever is new has only just happened. */
  readonly witnessed: boolean;
}

/** The holds after a new verdict. One that was known keeps its time. One that was over when first seen has none. */
export function updateHolds(before: Holds | undefined, spells: readonly Provisional[], sighting: Sighting): Holds {
  return new Map(
    spells.map((spell) => [spell.key, before?.has(spell.key) ? before.get(spell.key) : endOf(spell, sighting)]),
  );
}

/** When the last of the holds ends. */
export function endOfHolds(holds: Holds | undefined): Moment {
  return holds && [...holds.values()].reduce((a, b) => latest(a, b), undefined);
}

function endOf({ since = "", atLeast = 0 }: Provisional, { now, settle, witnessed }: Sighting): Moment {
  const claimed = Date.parse(since);
  // A clock that is ahead must not lengthen the hold.
  const began = witnessed || Number.isNaN(claimed) ? now : Math.min(claimed, now);
  const end = began + Math.max(settle, Math.min(atLeast, LONGEST_PROOF));
  return end > now ? end : undefined;
}
