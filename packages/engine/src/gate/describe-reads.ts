import { withoutCredentials } from "@kready/basics";
import { isCelError, isCelList, isCelMap, type Result } from "../expression/cel.ts";
import type { Program } from "../expression/compile.ts";
import { Optional } from "../expression/values.ts";
import { type Judgement, SAW } from "../policy/judgement.ts";

/** The most values that are shown. */
const MOST_VALUES = 6;

/** A longer text is given by its size. It is never cut, since half of a secret would not be recognised and hidden. */
const LONGEST_TEXT = 100;

/** The name of a field or a header under which a text is likely to be a credential. */
const CREDENTIAL = /(authorization|cookie|credential|jwt|key|passw(or)?d|secret|session_?id|token)s?\b/i;

/** A variable of the check's own, or a function's result. */
const COMPUTED = /^\(*(variables\b|(?!has\()\w+\()/;

/** Runs an expression, and says what it read: `ready is 1, total is 3`. */
export function describeReads(program: Program<Judgement>, scope: Judgement): string {
  const reads = new Map<string, Result>();
  scope.onRead = (path, result) => reads.set(path, result);
  program(scope);
  const readsTime = (scope.reads.saw & SAW.time) !== 0;
  const described = [...reads].flatMap(([path, result]) => {
    const value = result instanceof Optional ? result.value : result;
    // A computed text may be a secret in a form that redaction does not know. What follows the time is never at rest.
    if (COMPUTED.test(path) && (typeof value === "string" || readsTime)) return [];
    const words = wordsFor(value, path);
    return words ? [`${path} ${words}`] : [];
  });
  return described.slice(0, MOST_VALUES).join(", ");
}

/** What is in a map or a list was not asked for, and is left out. */
function wordsFor(value: Result | undefined, path: string): string | undefined {
  if (value === undefined || isCelError(value)) return "is absent";
  if (isCelList(value)) return `has ${value.size} item${value.size === 1 ? "" : "s"}`;
  if (isCelMap(value)) return undefined;
  if (typeof value !== "string") return typeof value === "object" && value !== null ? undefined : `is ${value}`;
  if (value !== "" && CREDENTIAL.test(path)) return "is <redacted>";
  return value.length > LONGEST_TEXT
    ? `has ${value.length} characters`
    : `is ${JSON.stringify(withoutCredentials(value))}`;
}
