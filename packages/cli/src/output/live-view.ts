import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { problemsIn } from "@kready/engine";
import { truncate } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { layOut, type Row } from "./columns.ts";
import { timeSpan } from "./describe.ts";
import { groupAlike } from "./group-alike.ts";
import { resourceRows } from "./resource-rows.ts";
import { paint, type Style } from "./style.ts";
import { checkHeader, checkRow, rowsOfChecks } from "./table.ts";

/** What one frame shows. */
export interface Scene {
  readonly report?: Report;
  readonly elapsed: number;
  /** The time, in RFC 3339. */
  readonly time: string;
  /** The lines that it may take. */
  readonly height: number;
}

/** One check or object, in full and in one line. */
interface Entry {
  readonly full: readonly string[];
  readonly brief: string;
}

const LONGEST_BAR = 30;
const MOST_ERRORS = 2;

/** The lines of a wait's live view: a bar, the counts, the time, and as much of what is in the way as fits. */
export function liveFrame({ report, elapsed, time, height }: Scene, style: Style): string[] {
  const { resources = [], checks = [], errors = [] } = report ?? {};
  const top = [
    barOf(resources, checks, elapsed, style),
    ...errors.slice(0, MOST_ERRORS).map((error) => paint(truncate(printable(error), style.width), "red", style)),
  ];
  const problems = problemsIn([...resources, ...rowsOfChecks(checks)]);
  const room = height - top.length;
  const ofChecks = checkLines(checks, problems.length > 0 ? Math.ceil((room * 2) / 3) : room, style);
  return [...top, ...ofChecks, ...objectLines(problems, time, room - ofChecks.length, style)].slice(0, height);
}

function barOf(rows: readonly ResourceReport[], checks: readonly CheckReport[], elapsed: number, style: Style): string {
  const counted = [
    ...rows.filter((row) => !row.ignored),
    ...checks.filter((each) => each.state !== "skipped" && !each.optional),
  ];
  const ready = counted.filter((each) => each.ready).length;
  const label = `${ready}/${counted.length} ready  ${timeSpan(elapsed)}`;
  const length = Math.min(LONGEST_BAR, style.width - label.length - 2);
  if (length <= 0) return truncate(label, style.width);
  const filled = Math.floor((length * ready) / (counted.length || 1));
  return `${paint("█".repeat(filled), "green", style)}${paint("░".repeat(length - filled), "dim", style)}  ${label}`;
}

function checkLines(checks: readonly CheckReport[], room: number, style: Style): string[] {
  const open = checks.filter(({ state }) => state === "failing" || state === "blocked");
  const failingFirst = open.toSorted((a, b) => Number(b.state === "failing") - Number(a.state === "failing"));
  const shown = checks.length < room ? checks : failingFirst;
  const trees = shown.map((check) => [checkRow(check)]);
  return fill(
    entriesOf(checkHeader(checks), trees, style),
    shown.map(() => 1),
    room,
    style,
  );
}

function objectLines(rows: readonly ResourceReport[], time: string, room: number, style: Style): string[] {
  const groups = groupAlike(rows);
  const { header, trees, layout } = resourceRows(groups.slice(0, Math.max(0, room)), time, style);
  const sizes = groups.map(({ alike }) => 1 + alike.length);
  return fill(entriesOf(header, trees, layout), sizes, room, style);
}

/** Lays each tree out in both ways at once, so that their columns agree. The header is the first entry. */
function entriesOf(header: readonly string[], trees: readonly (readonly Row[])[], style: Style): Entry[] {
  const rows = trees.flatMap((tree) => [{ ...(tree[0] as Row), oneLine: true }, ...tree]);
  const [title = [], ...lines] = layOut(header, rows, style);
  const entries = trees.map((tree) => {
    const [brief = "", ...full] = lines.splice(0, tree.length + 1).flat();
    return { brief, full };
  });
  return [{ brief: title.join(""), full: title }, ...entries];
}

/**
 * Fills the room. Where every entry can have a line, the first ones get what is left over to be shown in full. Where
 * not, half goes to that, since one cause says more than ten names. `sizes` is how many objects each entry stands for.
 */
function fill([header, ...entries]: readonly Entry[], sizes: readonly number[], room: number, style: Style): string[] {
  if (!header || sizes.length === 0 || room < 2) return [];
  const lines = [header.brief];
  let spare = Math.max(room - 1 - sizes.length, sizes.length < room ? 0 : Math.floor(room / 2) - 1);
  for (const [index, { full, brief }] of entries.entries()) {
    const isLastLine = lines.length === room - 1 && index < sizes.length - 1;
    if (isLastLine) {
      const more = sizes.slice(index).reduce((sum, size) => sum + size, 0);
      return [...lines, paint(truncate(`… and ${more} more`, style.width), "dim", style)];
    }
    // The worst is shown as far as it fits, and the others whole or not at all.
    const own = full.length - 1 <= spare || (index === 0 && spare > 0) ? full.slice(0, spare + 1) : [brief];
    const fitting = own.slice(0, Math.max(1, room - lines.length - (index < sizes.length - 1 ? 1 : 0)));
    spare -= fitting.length - 1;
    lines.push(...fitting);
  }
  return lines;
}
