import { closeSync, existsSync, fchmodSync, mkdirSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { mistake } from "@kready/basics";
import { UsageError } from "../model/usage-error.ts";
import { describeError } from "../system/describe-error.ts";
import { OPENING } from "./format.ts";

const OWNER_ONLY = 0o600;

/** A file that is being recorded. Each line is written at once, so that it outlasts a run that is killed. */
export interface RecordingFile {
  write(line: string): void;
  close(): void;
}

/** Makes the file, or throws a UsageError. If it cannot be written later on, `warn` is told and the run goes on. */
export function createRecordingFile(path: string, cwd: string, warn: (message: string) => void): RecordingFile {
  if (path === "" || path === "-") throw new UsageError("--record takes a file", "record");
  let descriptor: number | undefined;
  try {
    descriptor = openEmpty(resolve(cwd, path));
  } catch (error) {
    const message = `the recording cannot be written: ${describeError(error)}`;
    throw new UsageError([mistake("unwritable-file", message, { source: path })], "record");
  }
  function close(): void {
    if (descriptor !== undefined) closeSync(descriptor);
    descriptor = undefined;
  }
  function write(line: string): void {
    try {
      if (descriptor !== undefined) writeFileSync(descriptor, `${line}\n`);
    } catch (error) {
      close();
      warn(`the recording ${path} is cut short: ${describeError(error)}`);
    }
  }
  return { write, close };
}

function openEmpty(path: string): number {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing?.isFile() && existing.size > 0 && !isRecording(path))
    throw new Error("the file is there, and is no earlier recording");
  mkdirSync(dirname(path), { recursive: true });
  const descriptor = openSync(path, "w", OWNER_ONLY);
  if (existing?.isFile()) fchmodSync(descriptor, OWNER_ONLY);
  return descriptor;
}

function isRecording(path: string): boolean {
  const [descriptor, start] = [openSync(path, "r"), Buffer.alloc(OPENING.length)];
  readSync(descriptor, start);
  closeSync(descriptor);
  return String(start) === OPENING;
}
