import { escapeInJson } from "../system/printable.ts";

/** A value as indented JSON. */
export function toJson(value: unknown): string {
  return `${escapeInJson(JSON.stringify(value, undefined, 2))}\n`;
}

/** A value as one line of JSON. */
export function toJsonLine(value: unknown): string {
  return `${escapeInJson(JSON.stringify(value))}\n`;
}
