import { expect } from "vitest";
import { kready, type RunOptions } from "./run-kready.ts";

/** Text as providers hand it over. */
export const base64 = (text: string): string => Buffer.from(text).toString("base64");

/** Sends a query on stdin, as the `external` data source does. Text is sent as it is. */
export function ask(query: object | string, options?: RunOptions) {
  return kready(["terraform"], { input: typeof query === "string" ? query : JSON.stringify(query), ...options });
}

/** The result of a query that must exit with 0. */
export async function resultOf(...call: Parameters<typeof ask>): Promise<Record<string, string>> {
  const { code, stdout, stderr } = await ask(...call);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return JSON.parse(stdout);
}
