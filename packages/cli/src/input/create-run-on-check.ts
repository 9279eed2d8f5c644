import { asText } from "@kready/basics";
import type { State } from "js-yaml";

/** Follows the YAML library through the keys of what should be one object. */
export interface RunOnCheck {
  /** A listener for one text. It tells `found` the offset of each key, from `from` on, that shows a second object. */
  listener(from: number, found: (offset: number) => void): (event: string, state: State) => void;
}

const COLON = /[ \t]*:/y;

/**
 * Makes a check of the keys that are `depth` nodes deep. Two outputs of `kubectl get -o yaml` in one file are valid YAML
 * to kubectl, in which the last of each key wins.
 */
export function createRunOnCheck(depth: number): RunOnCheck {
  const [seen, repeated, kinds] = [new Set<string>(), new Set<string>(), new Set<unknown>()];

  function showsSecond(key: string, value: unknown): boolean {
    (seen.has(key) ? repeated : seen).add(key);
    if (key === "kind") kinds.add(value);
    // A template may well repeat one key of one object.
    return kinds.size > 1 || repeated.has("items") || (repeated.has("kind") && repeated.has("metadata"));
  }

  return {
    listener(from, found) {
      const starts: number[] = [];
      let key: { readonly name: string; readonly start: number } | undefined;
      return (event, { input, position, result }) => {
        if (event === "open") return void starts.push(position);
        const start = starts.pop() as number;
        if (starts.length !== depth) return;
        if (key && key.start >= from && showsSecond(key.name, result)) found(key.start);
        COLON.lastIndex = position;
        // A file that was appended may bring its byte order mark along.
        key = !key && COLON.test(input) ? { name: asText(result).replace(/^\uFEFF/, ""), start } : undefined;
      };
    },
  };
}
