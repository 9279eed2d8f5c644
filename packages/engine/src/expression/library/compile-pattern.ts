import { type CelError, celError, compileRe2 } from "../cel.ts";
import type { Meter } from "../values.ts";
import { type MatchFinder, matchFinder } from "./find-match.ts";
import { parsePattern } from "./parse-pattern.ts";
import { costOfCompiling, costOfStates, costOfTables } from "./pattern-cost.ts";
import { type CharacterTest, stateOf } from "./pattern-states.ts";

const ASCII = 128;

/** What the error for a malformed pattern costs. */
const STEPS_TO_REFUSE = 50;

/** What it costs to ask the library whether a character is in a set. */
const STEPS_TO_ASK = 24;

/** What it costs to look up an earlier answer about a character beyond ASCII. */
const STEPS_TO_RECALL = 1 / 4;

/** A set starts afresh after this many such answers. The library keeps them too, and would do so without end. */
const MOST_ANSWERS = 10_000;

/**
 * Compiles an RE2 pattern. The library says whether it is well formed, and which characters each set in it takes. The
 * search is ours: the library cannot tell where a match is, and its time can grow with the square of the pattern's size.
 *
 * `isChecked` says that loading has compiled this pattern, so that the library has its Unicode tables already.
 */
export function compilePattern(source: string, isChecked: boolean, meter: Meter): MatchFinder | CelError {
  meter.spend(costOfCompiling(source) + (isChecked ? 0 : costOfTables(source)));
  const tests = new Map<string, CharacterTest>();
  const whole = parsePattern(source, (piece) => {
    const test = tests.get(piece) ?? testOf(piece, meter);
    tests.set(piece, test);
    return test;
  });
  meter.spend(costOfStates(whole.size));
  try {
    compileRe2(source);
  } catch (error) {
    meter.spend(STEPS_TO_REFUSE);
    return celError(error);
  }
  return matchFinder(whole.link(stateOf({})));
}

/** The test for a piece of a pattern that takes one character. `compiling` pays for making it. */
function testOf(piece: string, compiling: Meter): CharacterTest {
  const first = piece.codePointAt(0) as number;
  if (piece !== "." && piece === String.fromCodePoint(first)) return (character) => character === first;

  const compile = (meter: Meter): ReturnType<typeof compileRe2> => {
    meter.spend(costOfCompiling(piece));
    return compileRe2(piece);
  };
  let set = compile(compiling);
  const inAscii = new Array<boolean | undefined>(ASCII);
  const beyond = new Map<number, boolean>();

  function ask(character: number, meter: Meter): boolean {
    meter.spend(STEPS_TO_ASK);
    if (beyond.size >= MOST_ANSWERS) {
      set = compile(meter);
      beyond.clear();
    }
    const answer = set.testExact(String.fromCodePoint(character));
    if (character < ASCII) inAscii[character] = answer;
    else beyond.set(character, answer);
    return answer;
  }

  return (character, meter) => {
    if (character < ASCII) return inAscii[character] ?? ask(character, meter);
    meter.spend(STEPS_TO_RECALL);
    return beyond.get(character) ?? ask(character, meter);
  };
}
