import type { Status } from "@kready/basics";
import type { ClusterReport } from "@kready/engine";
import type { Surroundings } from "../model/surroundings.ts";
import type { Screen } from "../model/terminal.ts";
import type { History } from "./html/history.ts";

/** How text for people is laid out. */
export interface Style {
  /** The rows are in the order in which to show them. */
  readonly keepsOrder?: boolean;
  /** The columns to fit in. Only a terminal has a limit. */
  readonly width: number;
  readonly colour: boolean;
  /** Show namespaces even when there is only one. */
  readonly allNamespaces?: boolean;
  /** The milliseconds that the run took, for the formats that say so. */
  readonly elapsed?: number;
  /** How the cluster of a run without `--contexts` stands, which only the metrics say. */
  readonly onlyCluster?: ClusterReport;
  /** The statuses that each object has had, which only a page shows. */
  readonly history?: History;
}

/** For text that goes to no terminal. */
export const PLAIN: Style = { width: Infinity, colour: false };

const CODES = { red: 31, green: 32, yellow: 33, dim: 2 } as const;

/** A way to set text off. */
export type Colour = keyof typeof CODES;

/** Colour is only for a terminal without NO_COLOR. */
export function styleOf({ isTTY, columns }: Screen, env: Surroundings["env"]): Style {
  return { width: (isTTY && columns) || Infinity, colour: !!isTTY && !env.NO_COLOR && env.TERM !== "dumb" };
}

/** Text in a colour, where the style has colours. */
export function paint(text: string, colour: Colour | undefined, style: Style): string {
  return style.colour && colour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;
}

/** The colour of a status. */
export function colourOf(status: Status): Colour {
  if (status === "Ready") return "green";
  return status === "Failed" || status === "Degraded" ? "red" : "yellow";
}
