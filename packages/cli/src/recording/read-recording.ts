import { asList, asMap, isMap, mistake } from "@kready/basics";
import type { Demand } from "@kready/engine";
import { MIB } from "../input/limits.ts";
import { streamText } from "../input/stream-text.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { type End, FORMAT_VERSION, type Head, type Step } from "./format.ts";

/** The longest line of a recording. It has all that one step was told, which may be a whole list. */
const LONGEST_LINE = 400 * MIB;

/** A recording that has been looked through. Its steps are read as they are needed. */
export interface Recording {
  readonly path: string;
  readonly head: Head;
  /** Absent if it has been cut short. */
  readonly end?: End;
  /** All that the run ever asked for, each with the last line that did. */
  readonly asked: readonly { readonly demand: Demand; readonly line: number }[];
  steps(): AsyncIterable<{ readonly step: Step; readonly line: number }>;
}

/** The UsageError for a line that cannot be replayed. */
export function damaged(path: string, line: number, why = "this line of the recording is damaged"): UsageError {
  return new UsageError([mistake("bad-recording", why, { source: path, line, column: 1 })]);
}

/** Opens a recording, or throws a UsageError. */
export async function readRecording(path: string, surroundings: Surroundings): Promise<Recording> {
  if (path === "-") throw new UsageError("replay reads a recording twice, so it needs a file");
  let head: Head | undefined;
  let end: End | undefined;
  const asked = new Map<string, Recording["asked"][number]>();
  for await (const each of linesOf(path, surroundings)) {
    const { text, line } = each;
    if (end) throw damaged(path, line, "there is more after the recording's end; a file holds one recording");
    if (!head) head = headOf(each, path);
    else if (text.startsWith('{"end"')) end = parse<End>(each, path);
    else if (text.startsWith('{"demands"')) {
      for (const demand of asList(parse<Step>(each, path)?.demands) as Demand[])
        asked.set(JSON.stringify({ ...demand, id: undefined }), { demand, line });
    }
  }
  if (!head) throw damaged(path, 1, "the file is empty, as it is after a run that was refused");

  async function* steps(): AsyncGenerator<{ step: Step; line: number }> {
    let isHead = true;
    for await (const each of linesOf(path, surroundings)) {
      const step = isHead ? undefined : parse<Step | End>(each, path);
      isHead = false;
      if (!step || "end" in step) continue;
      if (typeof step.time !== "number") throw damaged(path, each.line);
      yield { step, line: each.line };
    }
  }
  return { path, head, end, asked: [...asked.values()], steps };
}

interface Line {
  readonly text: string;
  readonly line: number;
  /** The file ends in it, so it may have been half written. */
  readonly isOpen?: boolean;
}

function headOf({ text, line }: Line, path: string): Head {
  if (!/^\{.*"kind": ?"Recording"/.test(text.slice(0, 200)))
    throw damaged(path, line, "this is no recording; make one with --record FILE, and keep it as it was written");
  const head = parse<Head>({ text, line }, path) as Head;
  if (head.formatVersion > FORMAT_VERSION)
    throw damaged(path, line, `this recording is from kready ${head.release}, in a later format; upgrade to replay it`);
  const hasPolicies =
    Array.isArray(head.policies) && head.policies.every((layer) => Array.isArray(layer) && layer.every(isMap));
  if (!Array.isArray(asMap(head.wait).targets) || !hasPolicies || !isMap(head.shown)) throw damaged(path, line);
  return head;
}

function parse<T>({ text, line, isOpen }: Line, path: string): T | undefined {
  try {
    const value: unknown = JSON.parse(text);
    if (isMap(value)) return value as T;
  } catch {
    if (isOpen) return undefined;
  }
  throw damaged(path, line);
}

/** The lines that are not blank. */
async function* linesOf(path: string, surroundings: Surroundings): AsyncGenerator<Line> {
  let [begun, line] = ["", 1];
  for await (const chunk of streamText(path, surroundings)) {
    const parts = chunk.split("\n");
    const rest = parts.pop();
    for (const part of parts) {
      const text = (begun + part).trim();
      if (text !== "") yield { text, line };
      [begun, line] = ["", line + 1];
    }
    begun += rest;
    if (begun.length > LONGEST_LINE)
      throw damaged(path, line, `the line is past the limit of ${LONGEST_LINE / MIB} MiB`);
  }
  if (begun.trim() !== "") yield { text: begun.trim(), line, isOpen: true };
}
