import type { Meter } from "../values.ts";

/** What `^`, `$`, `\b` and the like can ask of a place in the text, as bits. */
export const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, wordEdge: 16, noWordEdge: 32 } as const;

/** Whether a character, given as its code point, is one of a set. */
export type CharacterTest = (character: number, meter: Meter) => boolean;

/** A point in a pattern. One with no `next` is the pattern's end. */
export interface State {
  next: State | undefined;
  /** Another way on, which is preferred less than `next`. */
  other: State | undefined;
  /** Set if the way on takes one character. */
  readonly takes: CharacterTest | undefined;
  /** The bits of `AT` that the place in the text must have. */
  readonly needs: number;
  /** The search's note of when it last came here. */
  visitedIn: number;
}

/** A part of a pattern, whose size is known before its states are made. */
export interface Part {
  /** The most states that it comes to, here or in the RE2 library. */
  readonly size: number;
  readonly canBeEmpty: boolean;
  /** Makes states that lead to `next`, and gives the first. */
  link(next: State): State;
}

/** How often a part may come. `most` may be `Infinity`. A lazy repeat prefers fewer. */
export interface Repeat {
  readonly least: number;
  readonly most: number;
  readonly lazy: boolean;
}

/** A state with all its fields, so that the search sees objects of one shape. */
export function stateOf({ next, other, takes, needs = 0 }: Partial<State>): State {
  return { next, other, takes, needs, visitedIn: 0 };
}

/** One character. Its test is not made until the part is linked. */
export function character(makeTest: () => CharacterTest): Part {
  return { size: 1, canBeEmpty: false, link: (next) => stateOf({ next, takes: makeTest() }) };
}

/** A place in the text that has these bits of `AT`. */
export function place(needs: number): Part {
  return { size: 1, canBeEmpty: true, link: (next) => stateOf({ next, needs }) };
}

/** Parts that follow each other. */
export function sequence(parts: readonly Part[]): Part {
  if (parts.length <= 1) return parts[0] ?? place(0);
  return {
    size: sizeOf(parts),
    canBeEmpty: parts.every((part) => part.canBeEmpty),
    link: (next) => parts.reduceRight((rest, part) => part.link(rest), next),
  };
}

/** One of some parts, preferring the earlier. */
export function choice(parts: readonly Part[]): Part {
  if (parts.length === 1) return parts[0] as Part;
  return {
    size: sizeOf(parts) + parts.length - 1,
    canBeEmpty: parts.some((part) => part.canBeEmpty),
    link: (next) => parts.map((part) => part.link(next)).reduceRight((other, first) => stateOf({ next: first, other })),
  };
}

/** A part in parentheses. The RE2 library may give each parenthesis a state, to note what the group matched. */
export function grouped(part: Part): Part {
  return { ...part, size: part.size + 2 };
}

/** A part several times over. Each counted time has states of its own. */
export function repeated(part: Part, { least, most, lazy }: Repeat): Part {
  const fork = (again: State, done: State): State =>
    stateOf(lazy ? { next: done, other: again } : { next: again, other: done });
  const copies = Math.max(1, most === Infinity ? least : most);

  function loop(next: State): State {
    const turn = fork(next, next);
    const body = part.link(turn);
    turn[lazy ? "other" : "next"] = body;
    if (least > 0) return body;
    // An empty first turn must be able to end the loop, and a search comes to `turn` only once at each place.
    return part.canBeEmpty ? fork(body, next) : turn;
  }

  function link(next: State): State {
    let first = most === Infinity ? loop(next) : next;
    for (let count = most === Infinity ? copies - 1 : most; count > 0; count--) {
      first = count > least ? fork(part.link(first), next) : part.link(first);
    }
    return first;
  }

  return { size: copies * (part.size + 1) + 1, canBeEmpty: least === 0 || part.canBeEmpty, link };
}

function sizeOf(parts: readonly Part[]): number {
  return parts.reduce((size, part) => size + part.size, 0);
}
