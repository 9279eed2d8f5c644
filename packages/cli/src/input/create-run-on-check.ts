import { asText, type Position } from "@kready/basics";
import type { State } from "js-yaml";

/** Follows the YAML library through the keys of what should be one object. */
export interface RunOnCheck {
  /** A listener for one text, whose own keys begin at `from`. `locate` gives an offset's place in the file. */
  listener(from: number, locate: (offset: number) => Position): (event: string, state: State) => void;
  /** Where a second object begins, which is at the first repeated key. It is given once, when later keys have shown it. */
  take(): Position | undefined;
}

const COLON = /[ \t]*:/y;

/**
 * Makes a check of the keys that are `depth` nodes deep. Two outputs of `kubectl get -o yaml` in one file are valid YAML
 * to kubectl, in which the last of each key wins.
 */
export function createRunOnCheck(depth: number): RunOnCheck {
  const [seen, repeated, kinds] = [new Set<string>(), new Set<string>(), new Set<unknown>()];
  let firstRepeat: Position | undefined;

  function note(key: string, value: unknown, locate: () => Position): void {
    if (seen.has(key) && repeated.size === 0) firstRepeat = locate();
    (seen.has(key) ? repeated : seen).add(key);
    if (key === "kind") kinds.add(value);
  }

  return {
    take() {
      // A template may well repeat one key of one object.
      const hasSecond = kinds.size > 1 || repeated.has("items") || (repeated.has("kind") && repeated.has("metadata"));
      const start = hasSecond ? firstRepeat : undefined;
      if (start) firstRepeat = undefined;
      return start;
    },
    listener(from, locate) {
      const starts: number[] = [];
      let key: { readonly name: string; readonly start: number } | undefined;
      return (event, { input, position, result }) => {
        if (event === "open") return void starts.push(position);
        const start = starts.pop() as number;
        if (starts.length !== depth) return;
        const offset = key?.start ?? -1;
        if (key && offset >= from) note(key.name, result, () => locate(offset));
        COLON.lastIndex = position;
        // A file that was appended may bring its byte order mark along.
        key = !key && COLON.test(input) ? { name: asText(result).replace(/^\uFEFF/, ""), start } : undefined;
      };
    },
  };
}
