import type { Position } from "./diagnostic.ts";

/** Where a document came from. */
export interface Origin {
  /** `builtin`, or the file as the host named it. */
  readonly source: string;
  /** Places in the file that later stages point to. Its keys are not part of the public API. */
  readonly places?: Readonly<Record<string, Position>>;
}

/** The file, line and column that an origin records under `key`. */
export function placeOf({ source, places }: Origin, key: string): Partial<Position> & { source: string } {
  return { source, ...places?.[key] };
}

/** The same as `file:line`. */
export function describePlace(origin: Origin, key: string): string {
  const { source, line } = placeOf(origin, key);
  return line === undefined ? source : `${source}:${line}`;
}

/** The key under which an origin records the first read of a name that it must inherit, such as `variables.x`. */
export const INHERITED = "inherited:";
