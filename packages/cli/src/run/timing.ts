import { parseDuration } from "@kready/basics";
import { longFlagOf } from "../model/option-table.ts";
import type { WaitOptions } from "../model/options.ts";
import { UsageError } from "../model/usage-error.ts";

/** Which call is being made. */
export type Command = "check" | "wait" | "verify" | "watch";

type DurationName = "timeout" | "requestTimeout" | "settle" | "stableFor" | "degradedFor";

const DEFAULT_TIMEOUT = 300_000;
/** `verify` gives up by itself on what is stuck, so it can afford to be patient with what moves. */
const VERIFY_TIMEOUT = 600_000;
const ONE_LOOK = 10_000;
/** What kubectl makes of a negative timeout. */
const WEEK = 7 * 24 * 3_600_000;

/** Milliseconds from a duration option. Throws a UsageError that names the flag. */
export function millisecondsOf(name: DurationName, options: WaitOptions): number | undefined {
  const duration = options[name];
  const value = typeof duration === "string" ? (parseDuration(duration.trim()) ?? Number.NaN) : duration;
  if (Number.isNaN(value) || (value !== undefined && value < 0 && name !== "timeout")) {
    const message = `${longFlagOf(name)} must be a duration with a unit, such as 90s or 5m, not "${duration}"`;
    throw new UsageError(message, name);
  }
  return value;
}

/** Whether to look just once, and the deadline from the start. */
export function timingOf(options: WaitOptions, command: Command): { once: boolean; timeout: number } {
  if (command === "watch") return { once: false, timeout: Infinity };
  const given = millisecondsOf("timeout", options) ?? (command === "verify" ? VERIFY_TIMEOUT : DEFAULT_TIMEOUT);
  const timeout = given < 0 ? WEEK : given;
  if (timeout === 0 || options.noWait) return { once: true, timeout: Math.min(timeout || ONE_LOOK, ONE_LOOK) };
  return { once: command === "check" || !!options.local, timeout };
}
