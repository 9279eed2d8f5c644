import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { asMap } from "@kready/basics";
import type { Policy } from "@kready/engine";

type PolicyMatch = NonNullable<Policy["spec"]["match"]>[number];

/** A kind that has a status in some version of its schema. */
export interface KindWithStatus {
  readonly group: string;
  /** In lower case, which is all that a schema's file name tells. */
  readonly kind: string;
  /** Whether the status has a field that `conventions` reads. */
  readonly conventional: boolean;
}

/** How much of some kinds the catalogue covers. */
export interface Coverage {
  readonly withPolicy: readonly KindWithStatus[];
  readonly withFallbackOnly: readonly KindWithStatus[];
  readonly withNeither: readonly KindWithStatus[];
}

/** The fields of a status that `conventions` can draw a verdict from, with the type that each must have. */
const CONVENTIONAL_FIELDS = {
  conditions: "array",
  ancestors: "array",
  parents: "array",
  phase: "string",
  state: "string",
  status: "string",
  health: "string",
  ready: "boolean",
};

/** Reads a folder of JSON Schemas named `GROUP/KIND_VERSION.json`. A kind counts once, whatever its versions. */
export function readKindsWithStatus(folder: string): KindWithStatus[] {
  const kinds = new Map<string, KindWithStatus>();
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const [, group, kind] = /^([^/\\]+)[/\\]([^/\\_]+)_[^/\\]+\.json$/.exec(path.toLowerCase()) ?? [];
    if (!group || !kind) continue;
    const { status } = asMap(asMap(readJson(join(folder, path))).properties);
    if (status === undefined) continue;
    const key = `${group}/${kind}`;
    kinds.set(key, { group, kind, conventional: kinds.get(key)?.conventional || isConventional(status) });
  }
  return [...kinds.values()];
}

/** Sorts kinds by what judges them. An entry that matches every group, as the fallback's does, covers none. */
export function coverageOf(kinds: readonly KindWithStatus[], policies: readonly Policy[]): Coverage {
  const matches = policies.flatMap(({ spec }) => spec.match ?? []).filter(({ group }) => group !== "*");
  const covered = new Set(kinds.filter((kind) => matches.some((match) => covers(match, kind))));
  const others = kinds.filter((kind) => !covered.has(kind));
  return {
    withPolicy: [...covered],
    withFallbackOnly: others.filter((kind) => kind.conventional),
    withNeither: others.filter((kind) => !kind.conventional),
  };
}

function covers(match: PolicyMatch, { group, kind }: KindWithStatus): boolean {
  const sameGroup = match.group.startsWith("*.") ? group.endsWith(match.group.slice(1)) : match.group === group;
  return sameGroup && (match.kind === "*" || match.kind.toLowerCase() === kind);
}

function isConventional(status: unknown): boolean {
  const { type, properties } = asMap(status);
  const has = ([field, wanted]: [string, string]): boolean =>
    [asMap(asMap(properties)[field]).type].flat().includes(wanted);
  return type === "string" || Object.entries(CONVENTIONAL_FIELDS).some(has);
}

function readJson(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}
