import type { Status } from "@kready/basics";
import { type Objection, quoted, type Sign } from "./draft.ts";
import type { Survey } from "./survey.ts";

type Phase = Survey["phases"][number];

const DONE = /^(ready|healthy|available|succeeded|success|successful|complete|completed|finished|done|green)$/;
/** These mean ready for a server, and under way for a task. */
const UP = /^(running|active|online|ok|bound|established|deployed|provisioned)$/;
const BAD =
  /fail|error|degraded|unhealthy|invalid|crash|backoff|exceeded|exhausted|insufficient|forbidden|unauthori[sz]ed|unreachable|unsupported|unschedulable|misconfigured|corrupt|(conflict|denied|rejected|refused|timedout|timeout|notfound|expired)$|^(red|broken|lost|aborted|cancell?ed|evicted|stalled|unavailable|offline)$/;
const PAUSED = /^(paused|suspended|hibernated|stopped)$/;
const PLAINLY_BUSY =
  /^(not|waiting|pending)|inprogress|^(new|queued|unready|unknown|yellow)$|(creat|updat|upgrad|delet|terminat|provision|start|initiali[sz]|install|deploy|reconcil|progress|process|sync|scal|siz|build|prepar|configur|schedul)ing$/;
/** Any other word in -ing most likely is too, though it may be `Missing` or `Warning`. */
const BUSY = new RegExp(`${PLAINLY_BUSY.source}|(?<!runn)ing$`);

/** The fields that only something with an end has. */
const OF_A_TASK = /^(complet(ion|ed)|finish(ed)?|end|stopped)(Time|Timestamp|At)$/;

const GUESSES = ["Ready", "Healthy", "Available", "Succeeded", "Completed"];

const like = (words: readonly string[], pattern: RegExp): string[] =>
  words.filter((word) => pattern.test(word.toLowerCase().replace(/[ _-]/g, "")));

/** The sign that a phase has a word that means ready, if it is known to have one. */
export function phaseSigns(phase: Phase, statusFields: readonly string[]): Sign[] {
  const [done, up] = [like(phase.known, DONE), like(phase.known, UP)];
  if (done.length > 0) return [signOf(phase, done)];
  if (up.length === 0 || statusFields.some((field) => OF_A_TASK.test(field))) return [];
  const guess = `"${up[0]}" is taken to mean ready. For a kind that runs to an end, use its last ${phase.field} instead.`;
  return [signOf(phase, up, phase.closed ? undefined : guess)];
}

/** The sign for a phase of which no good word is known. */
export function guessedPhaseSign(phase: Phase): Sign {
  return signOf(phase, GUESSES, `No word of status.${phase.field} that means ready was found, so these are guesses.`);
}

/** The rules for a phase's words of trouble. Those of work under way need one only when Ready does not read it. */
export function phaseObjections({ field, known, closed }: Phase, readByReady: boolean): Objection[] {
  const bad = like(known, BAD);
  const rule = (name: string, status: Status, pattern: RegExp, customary: readonly string[]): Objection[] => {
    const found = like(known, pattern).filter((word) => pattern === BAD || !bad.includes(word));
    const words = found.length > 0 || closed ? found : customary;
    if (words.length === 0) return [];
    const message = `The ${field} is \${status.${field}}`;
    return [
      {
        rule: { name: `${field}-${name}`, when: isOneOf(field, words), status, message },
        example: { name: `the ${field} is ${words[0]}`, status: { [field]: words[0] } },
        note: words === customary ? "These words are customary, but were not found." : undefined,
      },
    ];
  };
  return [
    ...rule("paused", "Suspended", PAUSED, []),
    ...rule("failed", "Degraded", BAD, ["Failed", "Error"]),
    ...(readByReady ? [] : rule("busy", "Progressing", BUSY, ["Pending", "Creating", "Updating"])),
  ];
}

/** A sentence on the known words that no rule names, and that are not plainly of work under way. `signs` are the phase's. */
export function phaseGaps({ field, known }: Phase, signs: readonly Sign[]): string[] {
  const placed = [BAD, PAUSED, signs.length > 0 ? PLAINLY_BUSY : BUSY].flatMap((pattern) => like(known, pattern));
  const others = known.filter(
    (word) => !placed.includes(word) && !signs.some(({ when }) => when.includes(`'${word}'`)),
  );
  if (others.length === 0) return [];
  const effect =
    signs.length > 0 ? "they are Progressing for as long as they last" : "they do not keep an object from being Ready";
  return [
    `No rule names these values of status.${field}, so ${effect}: ${quoted(others)}. Give a rule to any that means more.`,
  ];
}

function signOf({ field, known }: Phase, words: readonly string[], guess?: string): Sign {
  const troubled = [...like(known, BAD), ...like(known, PAUSED), ...words];
  const other = known.find((word) => !troubled.includes(word));
  return {
    when: isOneOf(field, words),
    message: `the ${field} is \${status.?${field}.orValue('not set')}`,
    met: { status: { [field]: words[0] } },
    unmet: { name: `the ${field} is ${other ?? "not set"}`, status: { [field]: other } },
    guess,
  };
}

function isOneOf(field: string, words: readonly string[]): string {
  const quoted = words.map((word) => `'${word}'`).join(", ");
  return `status.?${field}.orValue('') ${words.length === 1 ? `== ${quoted}` : `in [${quoted}]`}`;
}
