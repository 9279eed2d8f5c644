import { asMap, mergePatch } from "@kready/basics";
import type { TestCase, WrittenCase } from "../model/documents.ts";

/** A test's cases, with each step as a case of its own. A step keeps what it does not give from the one before. */
export function singleCases(written: readonly WrittenCase[]): TestCase[] {
  return written.flatMap(({ steps, ...whole }, index) => {
    if (!steps) return [{ ...whole, path: ["cases", index] } as TestCase];
    let state = whole;
    return steps.map(({ name, patch, ...given }, place) => {
      state = { ...state, ...given };
      if (patch) state.object = asMap(mergePatch(state.object, patch));
      const title = `${whole.name}, step ${place + 1}${name ? `: ${name}` : ""}`;
      return { ...state, name: title, expect: given.expect, path: ["cases", index, "steps", place] };
    });
  });
}
