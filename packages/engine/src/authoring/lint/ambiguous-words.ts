import { isMap } from "@kready/basics";
import type { Locate, Path } from "../../load/locator.ts";
import type { PolicyTest } from "../../model/documents.ts";
import type { PlacedFinding } from "./finding.ts";

const TRUE = /^(y|Y|yes|Yes|YES|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|off|Off|OFF)$/;

/** The bare words in a test's inline objects that are text here, and booleans to kubectl and so through `file:`. */
export function ambiguousWords({ cases }: PolicyTest, locate: Locate): Omit<PlacedFinding, "at">[] {
  const inline = cases.flatMap(({ object, related, path = [] }) => wordsIn({ object, related }, path));
  return inline
    .filter(({ path }) => isBare(path, locate))
    .map(({ word, path }) => ({
      severity: "warning",
      code: "ambiguous-word",
      message: `${word} is text here, but kubectl and \`file:\` read it as ${TRUE.test(word)}; write "${word}" or ${TRUE.test(word)}`,
      path,
    }));
}

function wordsIn(value: unknown, path: Path): { word: string; path: Path }[] {
  if (typeof value === "string") return TRUE.test(value) || FALSE.test(value) ? [{ word: value, path }] : [];
  if (!isMap(value) && !Array.isArray(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => wordsIn(inner, [...path, key]));
}

/** A bare word starts where its value does. A quote or a block's mark would come first. */
function isBare(path: Path, locate: Locate): boolean {
  const [value, firstLetter] = [locate(path), locate(path, 0)];
  return value.line === firstLetter.line && value.column === firstLetter.column;
}
