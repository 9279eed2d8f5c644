import { isMap } from "@kready/basics";
import { JSONPath } from "jsonpath-plus";
import type { Comparison, JsonPath, PathStep } from "./parse-json-path.ts";
import type { Scope } from "./scope.ts";
import type { Meter } from "./values.ts";

type Reader = Meter & Pick<Scope, "onStatusRead">;

/** A value in a list or a map, as jsonpath-plus describes it to a callback. */
interface Child {
  readonly value: unknown;
  readonly parent: unknown;
  readonly parentProperty: string | number;
  readonly path: string;
}

/** Adds to `found` what one step of a path leads to from a list or a map. */
type Follow = (holder: object, found: unknown[]) => void;

/** What the work on a path costs, in steps. */
const COST = {
  /** Each call parses the path again. This is for the call, and for each step, name, index or comparison in it. */
  part: 3,
  /** Each character of the path. */
  parsedCharacter: 1 / 4,
  /** Looking up one name, or making one comparison. */
  lookUp: 3 / 4,
  /** One call of the library. */
  walk: 10,
  /** Each value that the library comes to. */
  child: 5,
  /** The library spells out the way to each value. This is for each level of it. */
  level: 2,
  /** Each character of that way, or of a text that is compared. */
  character: 1 / 32,
} as const;

/**
 * The values that a parsed path finds. jsonpath-plus walks the lists and maps, and each step chooses among what it
 * comes to, so no text of the user's is ever read by its path parser or its script evaluator.
 */
export function findJsonPath({ steps, length }: JsonPath, json: unknown, reader: Reader): unknown[] {
  reader.spend(COST.part + COST.parsedCharacter * length);
  return finderFor(steps, reader)(json);
}

function finderFor(steps: readonly PathStep[], reader: Reader): (json: unknown) => unknown[] {
  reader.spend(COST.part * (1 + steps.length));
  const follows = steps.flatMap((step, index) =>
    step.type === "descend" ? [] : [followFor(step, steps[index - 1]?.type === "descend", reader)],
  );
  return (json) => {
    let values = [json];
    for (const follow of follows) {
      const found: unknown[] = [];
      for (const value of values) if (typeof value === "object" && value !== null) follow(value, found);
      if (found.length === 0) return found;
      values = found;
    }
    return values;
  };
}

function followFor(step: PathStep, atAnyDepth: boolean, reader: Reader): Follow {
  const chooses = testFor(step, reader);
  const [name, otherName] = step.type === "keys" ? step.keys : [];
  // The usual step, which should not cost more in a large map.
  if (name !== undefined && otherName === undefined && !atAnyDepth) {
    return (holder, found) => {
      reader.spend(COST.lookUp);
      if (!isMap(holder) || !Object.hasOwn(holder, name)) return;
      if (name === "status") reader.onStatusRead?.(holder);
      found.push(holder[name]);
    };
  }
  return (json, found) => {
    reader.spend(COST.walk);
    const levels = new Map<unknown, number>();
    const callback = (value: unknown, _type: string, child: Child): void => {
      const level = levels.get(child.parent) ?? 0;
      reader.spend(COST.child + COST.level * level + COST.character * child.path.length);
      if (atAnyDepth && typeof value === "object") levels.set(value, level + 1);
      if (!chooses(child)) return;
      if (child.parentProperty === "status") reader.onStatusRead?.(child.parent);
      found.push(value);
    };
    JSONPath({ path: atAnyDepth ? "$..*" : "$.*", json, eval: false, callback });
  };
}

function testFor(step: PathStep, reader: Reader): (child: Child) => boolean {
  const inList =
    (test: (index: number, length: number) => boolean) =>
    ({ parent, parentProperty }: Child): boolean =>
      Array.isArray(parent) && test(Number(parentProperty), parent.length);
  switch (step.type) {
    case "keys": {
      reader.spend(COST.part * step.keys.length);
      const keys = new Set(step.keys);
      return ({ parent, parentProperty }) => isMap(parent) && keys.has(String(parentProperty));
    }
    case "indexes": {
      reader.spend(COST.part * step.indexes.length);
      const indexes = new Set(step.indexes);
      return inList((index, length) => indexes.has(index) || indexes.has(index - length));
    }
    case "slice":
      return inList((index, length) => {
        const place = (written: number): number => (written < 0 ? written + length : written);
        const from = Math.max(0, place(step.from ?? 0));
        return index >= from && index < place(step.to ?? Infinity) && (index - from) % (step.step ?? 1) === 0;
      });
    case "filter": {
      const anyOf = step.anyOf.map((all) => all.map((comparison) => comparerFor(comparison, reader)));
      return ({ value }) => anyOf.some((all) => all.every((holds) => holds(value)));
    }
    default:
      return () => true;
  }
}

function comparerFor({ path, operator, value }: Comparison, reader: Reader): (item: unknown) => boolean {
  const find = finderFor(path, reader);
  const reading = typeof value === "string" ? COST.character * value.length : 0;
  return (item) => {
    const values = find(item);
    reader.spend(COST.lookUp + values.length * reading);
    return values.some((found) => {
      if (operator === undefined) return true;
      if (operator === "==" || operator === "!=") return (found === value) === (operator === "==");
      if (typeof found !== typeof value) return false;
      const [a, b] = [found as number, value as number];
      return (operator[0] === "<" ? a < b : a > b) || (operator[1] === "=" && a === b);
    });
  };
}
