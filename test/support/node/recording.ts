import { readFileSync, writeFileSync } from "node:fs";
import { asMap, type JsonMap, mergePatch, patchBetween } from "@kready/basics";

/** A write to the cluster, `at` milliseconds after the deploy began. */
export interface Write {
  readonly at: number;
  readonly object: JsonMap;
  readonly deleted?: boolean;
}

/** What the real controllers and kubelet wrote in one deploy's namespace. */
export interface Recording {
  /** When the deploy began, in milliseconds since 1970. */
  readonly began: number;
  /** For how many milliseconds it was recorded. */
  readonly lasted: number;
  readonly writes: readonly Write[];
}

const fileOf = (name: string): URL => new URL(`recordings/${name}.jsonl`, import.meta.url);

/** Saves a recording: a line for its times, then each write as a merge patch on the last of that object. */
export function saveRecording(name: string, { writes, ...times }: Recording): void {
  const known = new Map<string, unknown>();
  const lines = writes.flatMap(({ at, object, deleted }) => {
    const key = `${object.kind}/${asMap(object.metadata).name}`;
    const patch = patchBetween(known.get(key), object);
    known.set(key, object);
    return [{ at, key, patch, deleted }];
  });
  writeFileSync(fileOf(name), [times, ...lines].map((line) => `${JSON.stringify(line)}\n`).join(""));
}

/** Loads what `saveRecording` saved. */
export function loadRecording(name: string): Recording {
  const [times, ...lines] = readFileSync(fileOf(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const known = new Map<string, unknown>();
  const writes = lines.map(({ at, key, patch, deleted }) => {
    known.set(key, mergePatch(known.get(key), patch));
    return { at, object: asMap(known.get(key)), deleted };
  });
  return { ...times, writes };
}
