import type { Instruction, Pattern } from "../cel.ts";
import type { Meter } from "../values.ts";
import { widthAt } from "./strings.ts";

/** The operations of a compiled pattern. Those from `character` on take one character. */
const OP = { branch: 1, branchToMatch: 2, assert: 4, fail: 5, match: 6, character: 8 } as const;

/** What an `assert` can ask of a place in the text, as bits. */
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, wordEdge: 16, noWordEdge: 32 } as const;

const INSTRUCTIONS_PER_STEP = 32;

/** Where a match is, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One way in which a match that began at `start` may go on. */
interface Thread {
  readonly instruction: Instruction;
  readonly start: number;
}

/**
 * Gives a function that finds the leftmost match from an offset on, preferring as Perl and Go do. It follows every way
 * through the pattern at once, so each character is read once. The RE2 library can only say whether there is a match,
 * and cannot be charged for its work.
 */
export function matchFinder(pattern: Pattern, text: string, meter: Meter): (from: number) => Span | undefined {
  meter.spend(pattern.inst.length / INSTRUCTIONS_PER_STEP);
  const visitedInRound = new Int32Array(pattern.inst.length);
  let round = 0;

  /** Follows the instructions that take no character, and adds a thread for each end, best first. */
  function addThreads(threads: Thread[], first: number, start: number, offset: number): void {
    const pending = [first];
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      meter.spend(1 / INSTRUCTIONS_PER_STEP);
      if (visitedInRound[index] === round) continue;
      visitedInRound[index] = round;
      const instruction = pattern.inst[index] as Instruction;
      const { op, out, arg } = instruction;
      if (op === OP.match || op >= OP.character) threads.push({ instruction, start });
      else if (op === OP.branch || op === OP.branchToMatch) pending.push(arg, out);
      else if (op === OP.assert ? (arg & ~placeAt(text, offset)) === 0 : op !== OP.fail) pending.push(out);
    }
  }

  return (from) => {
    let found: Span | undefined;
    let threads: Thread[] = [];
    round++;
    for (let offset = from; offset <= text.length && (threads.length > 0 || !found); ) {
      if (!found) addThreads(threads, pattern.start, offset, offset);
      const [character, after] = [text.codePointAt(offset), offset + widthAt(text, offset)];
      const next: Thread[] = [];
      round++;
      for (const { instruction, start } of threads) {
        if (instruction.op === OP.match) {
          found = { start, end: offset };
          break;
        }
        if (character !== undefined && instruction.matchRune(character))
          addThreads(next, instruction.out, start, after);
      }
      [threads, offset] = [next, after];
    }
    return found;
  };
}

function placeAt(text: string, offset: number): number {
  const [before, after] = [text.charAt(offset - 1), text.charAt(offset)];
  return (
    (before === "" ? AT.textStart | AT.lineStart : 0) |
    (after === "" ? AT.textEnd | AT.lineEnd : 0) |
    (before === "\n" ? AT.lineStart : 0) |
    (after === "\n" ? AT.lineEnd : 0) |
    (/\w/.test(before) === /\w/.test(after) ? AT.noWordEdge : AT.wordEdge)
  );
}
