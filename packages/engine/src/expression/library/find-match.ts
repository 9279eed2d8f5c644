import type { Meter } from "../values.ts";
import { AT, type State } from "./pattern-states.ts";

/** What it costs to come to one state, or to try one character. */
const STEPS_PER_VISIT = 1 / 16;

/** What a place in the text costs beside its visits. */
const STEPS_PER_PLACE = 1 / 4;

const NEWLINE = 10;

/** Where a match is, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Finds the leftmost match from an offset on, preferring as Perl and Go do. */
export type MatchFinder = (text: string, from: number, meter: Meter) => Span | undefined;

/** The ways in which a match may go on, best first: the state of each, and the offset at which it began. */
interface Ways {
  readonly states: State[];
  readonly starts: number[];
  count: number;
}

/**
 * Searches from a pattern's first state. It follows every way through the pattern at once, so it comes to each state
 * at most once for each character. A search thus costs no more than the pattern's size times the text's length.
 */
export function matchFinder(first: State): MatchFinder {
  const pending: State[] = [];
  let round = 0;

  /** Goes on from a state without taking a character, and adds the ways that it ends in. Gives the number of visits. */
  function addWays(ways: Ways, from: State, start: number, place: number): number {
    let visits = 0;
    for (let state: State | undefined = from; state !== undefined; visits++) {
      const goesOn: boolean = state.visitedIn !== round && (state.needs & ~place) === 0;
      state.visitedIn = round;
      if (!goesOn) state = pending.pop();
      else if (state.takes === undefined && state.next !== undefined) {
        if (state.other !== undefined) pending.push(state.other);
        state = state.next;
      } else {
        ways.states[ways.count] = state;
        ways.starts[ways.count++] = start;
        state = pending.pop();
      }
    }
    return visits;
  }

  const spare: [Ways, Ways] = [noWays(), noWays()];
  return (text, from, meter) => {
    let [ways, later] = spare;
    let [start, end] = [-1, -1];
    let place = placeAt(text, from);
    ways.count = 0;
    round++;
    for (let offset = from; offset <= text.length && (ways.count > 0 || end < 0); ) {
      let visits = end < 0 ? addWays(ways, first, offset, place) : 0;
      const character = text.codePointAt(offset) ?? -1;
      const after = offset + (character > 0xffff ? 2 : 1);
      place = placeAt(text, after);
      later.count = 0;
      round++;
      for (let index = 0; index < ways.count; index++) {
        const { takes, next } = ways.states[index] as State;
        const began = ways.starts[index] as number;
        if (next === undefined) {
          start = began;
          end = offset;
          // The ways after this one are preferred less.
          break;
        }
        if (character >= 0 && takes?.(character, meter)) visits += addWays(later, next, began, place);
      }
      meter.spend(STEPS_PER_PLACE + STEPS_PER_VISIT * (visits + ways.count));
      [ways, later, offset] = [later, ways, after];
    }
    return end < 0 ? undefined : { start, end };
  };
}

function noWays(): Ways {
  return { states: [], starts: [], count: 0 };
}

function placeAt(text: string, offset: number): number {
  const before = offset > 0 && offset <= text.length ? text.charCodeAt(offset - 1) : -1;
  const after = offset < text.length ? text.charCodeAt(offset) : -1;
  return (
    (before < 0 ? AT.textStart | AT.lineStart : 0) |
    (after < 0 ? AT.textEnd | AT.lineEnd : 0) |
    (before === NEWLINE ? AT.lineStart : 0) |
    (after === NEWLINE ? AT.lineEnd : 0) |
    (isInWord(before) === isInWord(after) ? AT.noWordEdge : AT.wordEdge)
  );
}

/** Whether a character is one of `[0-9A-Z_a-z]`. */
function isInWord(unit: number): boolean {
  return (unit >= 48 && unit <= 57) || (unit >= 65 && unit <= 90) || unit === 95 || (unit >= 97 && unit <= 122);
}
