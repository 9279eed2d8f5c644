import { formatDuration } from "@kready/basics";
import type { Report } from "@kready/engine";
import { truncate } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { paint, type Style } from "./style.ts";
import { checkTable, resourceTable } from "./table.ts";

/** What one frame shows. */
export interface Scene {
  readonly report?: Report;
  readonly elapsed: number;
  /** The time, in RFC 3339. */
  readonly time: string;
  /** The lines that it may take. */
  readonly height: number;
}

/** The lines of a wait's live view: a bar, the counts, the time, and as much of what is in the way as fits. */
export function liveFrame({ report, elapsed, time, height }: Scene, style: Style): string[] {
  const { resources = [], checks = [], errors = [] } = report ?? {};
  const counted = [
    ...resources.filter((row) => !row.ignored),
    ...checks.filter((each) => each.state !== "skipped" && !each.optional),
  ];
  const ready = counted.filter((each) => each.ready).length;
  const label = `${ready}/${counted.length} ready  ${formatDuration(Math.floor(elapsed / 1000) * 1000)}`;
  const length = Math.max(0, Math.min(30, style.width - label.length - 2));
  const filled = Math.floor((length * ready) / (counted.length || 1));
  const bar = paint("█".repeat(filled), "green", style) + paint("░".repeat(length - filled), "dim", style);
  const blocking = resources.filter((row) => !row.ready);
  const worstFirst = blocking.toSorted((a, b) => Number(b.status === "Degraded") - Number(a.status === "Degraded"));
  const tables = { ...style, oneLine: true };
  const lines = [
    length > 0 ? `${bar}  ${label}` : truncate(label, style.width),
    ...errors.slice(0, 2).map((error) => paint(truncate(printable(error), style.width), "red", style)),
    ...(checkTable(checks, tables) + resourceTable(worstFirst.slice(0, height), time, tables)).split("\n").slice(0, -1),
  ];
  if (lines.length <= height) return lines;
  return [
    ...lines.slice(0, height - 1),
    paint(truncate(`… ${counted.length - ready} not ready in all`, style.width), "dim", style),
  ];
}
