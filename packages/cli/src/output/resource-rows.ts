import { shortNameOf } from "@kready/basics";
import type { ResourceReport } from "@kready/engine";
import { truncate, widthOf } from "../system/fit.ts";
import { hasRoom, type Layout, type Row } from "./columns.ts";
import { ageOf, eventLine, eventsOf, logsOf, messageOf, nameOf, statusOf, warningsOf } from "./describe.ts";
import { distinctCauses } from "./distinct-causes.ts";
import { describeAlike, type Group, groupAlike } from "./group-alike.ts";
import { colourOf, type Style } from "./style.ts";

/** How a table of objects is laid out. */
export interface TableStyle extends Style {
  /** Adds the policy, rule and source, and shows every object and every cause. */
  readonly wide?: boolean;
}

/** A table of objects, before it is laid out. */
export interface ResourceRows {
  readonly header: readonly string[];
  /** For each object, its own row and then those of all that is under it. */
  readonly trees: readonly (readonly Row[])[];
  readonly layout: Layout;
}

const MOST_CAUSES = 5;
const LEAST_KIND = 6;

/** Objects as they stood at `time`. Where the room is short, kinds lose their groups and take their short names. */
export function resourceRows(groups: readonly Group[], time: string, style: TableStyle): ResourceRows {
  const full = rowsNamedBy(nameOf, groups, time, style);
  return hasRoom(full.header, full.trees.flat(), style) ? full : rowsNamedBy(briefName, groups, time, style);
}

/** The groups of a table's rows. A wide one shows each row. */
export function groupsOf(rows: readonly ResourceReport[], { wide }: TableStyle): Group[] {
  return wide ? rows.map((row) => ({ row, alike: [] })) : groupAlike(rows);
}

function rowsNamedBy(name: typeof nameOf, groups: readonly Group[], time: string, style: TableStyle): ResourceRows {
  const spread = style.allNamespaces || new Set(groups.flatMap(({ row }) => row.namespace ?? [])).size > 1;
  const aged = groups.some(({ row }) => ageOf(row, time) !== "");
  const places = [
    ...(groups.some(({ row }) => row.context !== undefined) ? (["context"] as const) : []),
    ...(spread ? (["namespace"] as const) : []),
  ];
  const titles = [
    ...places.map((place) => place.toUpperCase()),
    ...["NAME", "STATUS", "REASON"],
    ...(aged ? ["FOR"] : []),
    ...(style.wide ? ["POLICY", "RULE", "SOURCE"] : []),
    "MESSAGE",
  ];

  function cellsOf(row: ResourceReport, branch: string, above: string): string[] {
    const cells: string[] = places.map((place) => (branch ? "" : (row[place] ?? "")));
    const message = messageOf(row);
    cells.push(branch + name(row), statusOf(row), row.reason);
    if (aged) cells.push(ageOf(row, time));
    if (style.wide) cells.push(row.policy ?? "", row.rule ?? "", row.source ?? "");
    // A workload's message leads with that of its cause, and once is enough.
    cells.push(!style.wide && above.includes(message) ? "" : message);
    return cells;
  }

  function treeOf(group: Group, branch: string, trunk: string, above = ""): Row[] {
    const { row, alike } = group;
    const colours = { [places.length + 1]: row.ignored ? "dim" : colourOf(row.status) };
    const own = { cells: cellsOf(row, branch, above), colours };
    const hasMore = alike.length > 0 || row.causes?.length || row.warnings || row.events || row.logs;
    return hasMore ? [own, ...rowsUnder(group, trunk)] : [own];
  }

  function rowsUnder(group: Group, trunk: string): Row[] {
    const { row, alike } = group;
    const causes = groupsOf(style.wide ? (row.causes ?? []) : distinctCauses(row), style);
    const shown = style.wide || causes.length === MOST_CAUSES + 1 ? causes : causes.slice(0, MOST_CAUSES);
    const more = causes.slice(shown.length).reduce((sum, cause) => sum + 1 + cause.alike.length, 0);
    const margin = `${trunk}${causes.length > 0 ? "│" : " "}  `;
    const { count, names } = describeAlike(group);
    return [
      ...(alike.length > 0 ? [{ margin, text: `${count}: ${names}`, colour: "dim" } as const] : []),
      ...warningsOf(row).map((text): Row => ({ margin, text: `! ${text}`, colour: "yellow" })),
      ...eventsOf(row).map((event): Row => ({ margin, text: `! Warning ${eventLine(event)}` })),
      ...logsOf(row).map((text): Row => ({ margin, text })),
      ...shown.flatMap((cause, index) =>
        index === causes.length - 1
          ? treeOf(cause, `${trunk}└─ `, `${trunk}   `, row.message)
          : treeOf(cause, `${trunk}├─ `, `${trunk}│  `, row.message),
      ),
      ...(more > 0 ? [{ margin: `${trunk}└─ `, text: `and ${more} more` }] : []),
    ];
  }

  return {
    header: titles,
    trees: groups.map((group) => treeOf(group, "", "")),
    layout: { ...style, elastic: { ...[...places.map(() => truncate), cutName] } },
  };
}

function briefName(row: Parameters<typeof nameOf>[0]): string {
  return row.name === "" ? nameOf(row) : `${shortNameOf(row.kind)}/${row.name}`;
}

/** Cuts the kind first, and then the middle of the name, since names that are alike differ at their ends. */
function cutName(cell: string, width: number): string {
  const [, branch = "", kind = "", name = ""] = /^([^\w]*)([^/]*)(\/[ -~]*)$/.exec(cell) ?? [];
  const roomForKind = Math.max(LEAST_KIND, width - widthOf(branch) - name.length);
  const head = branch + truncate(kind, roomForKind);
  const room = width - widthOf(head);
  if (name === "" || room < LEAST_KIND) return truncate(cell, width);
  const tail = Math.floor((room - 1) / 2);
  return head + (name.length <= room ? name : `${name.slice(0, room - tail - 1)}…${name.slice(-tail)}`);
}
