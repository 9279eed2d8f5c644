import { LIMITS } from "@kready/basics";
import { expect, test } from "vitest";
import { Judgement } from "../policy/judgement.ts";
import { FUNCTIONS } from "../policy/object-functions.ts";
import { isCelError } from "./cel.ts";
import { Budget, compileExpression, compileTemplate } from "./compile.ts";
import { signatures } from "./functions.ts";
import { CHARACTERS_PER_STEP, fromJson, ListValue } from "./values.ts";
import { OBJECT_FUNCTIONS } from "./vocabulary.ts";

/** Characters cut out of strings, and items read from lists and maps: the work that a call really did. */
const work = { characters: 0, items: 0 };

const counted = (json) =>
  new Proxy(json, {
    get(target, key) {
      if (Object.hasOwn(target, key) && key !== "length") work.items++;
      return target[key];
    },
  });

/** One value of each shape, of about `n` characters or items. */
const argumentsOf = (n) => ({
  text: "a\n".repeat(n),
  emoji: "😀".repeat(n),
  address: `https://example.com/${"é".repeat(n)}?${"k=v&".repeat(n / 4)}`,
  bytes: new Uint8Array(n).fill(97),
  ints: fromJson(counted(Array.from({ length: n }, (_, index) => (index * 7919) % n))),
  words: fromJson(counted(Array.from({ length: n }, (_, index) => `w${index}`))),
  nested: fromJson(counted(Array.from({ length: n / 4 }, (_, index) => counted([index, index])))),
  map: fromJson(counted(Object.fromEntries(Array.from({ length: n }, (_, index) => [`k${index}`, index])))),
  holder: fromJson({ conditions: counted(Array.from({ length: n }, () => ({ type: "a", status: "True" }))) }),
  path: "$..*",
  count: BigInt(n),
  letter: "a",
  empty: "",
});

function run(source, values, limit = Infinity) {
  let steps = 0;
  const spend = (more) => {
    steps += more;
    if (steps > limit) throw new Error("spent");
  };
  const variable = (name) => (name in values ? () => values[name] : undefined);
  const program = compileExpression(source, { variable, function: (name) => FUNCTIONS[name] });
  const scopeWith = (meter) =>
    Object.assign(new Judgement({}, { now: new Date(0) }, () => ({ status: "Ready" })), meter);
  // The first run compiles, which is no part of the call.
  program(scopeWith({ spend: () => expect.unreachable() }));
  Object.assign(work, { characters: 0, items: 0 });
  const result = countingCharacters(() => program(scopeWith({ spend })));
  return { steps, result, ...work };
}

function countingCharacters(call) {
  const cutters = [
    [String.prototype, "slice"],
    [String.prototype, "substring"],
    [Array.prototype, "join"],
  ];
  const originals = cutters.map(([owner, name]) => owner[name]);
  for (const [index, [owner, name]] of cutters.entries()) {
    owner[name] = function (...args) {
      const text = originals[index].apply(this, args);
      work.characters += text.length;
      return text;
    };
  }
  try {
    return call();
  } finally {
    for (const [index, [owner, name]] of cutters.entries()) owner[name] = originals[index];
  }
}

function spell({ name, method }, args) {
  const [first, ...rest] = args;
  if (name === "@in") return args.join(" in ");
  if (name === "_[_]") return `${first}[${rest}]`;
  if (/^[!-]_$/.test(name)) return name[0] + first;
  if (name.startsWith("_")) return args.join(` ${name.slice(1, -1)} `);
  return method ? `${first}.${name}(${rest})` : `${name}(${args})`;
}

const combinations = (names, count) =>
  count === 0 ? [[]] : combinations(names, count - 1).flatMap((start) => names.map((name) => [...start, name]));

const N = 512;
const [small, large] = [argumentsOf(N), argumentsOf(4 * N)];
const tiny = argumentsOf(4);
const sizeOf = (result) =>
  result instanceof ListValue ? result.size / 4 : (result?.length ?? 0) / CHARACTERS_PER_STEP;

/** Calls whose result or whose work is the product of two sizes. They too are charged for all of it. */
const PRODUCTS =
  /^\w+\.(replace\(\w+,(text|emoji|address)|join\(\w|findAll|find\(|matches\()|^matches|^editDistance|nested.*nested|nested.distinct|sets.*nested/;

const ALL = [
  ...signatures(),
  ...Object.entries(OBJECT_FUNCTIONS).flatMap(([name, counts]) =>
    counts.filter((count) => count <= 2).map((count) => ({ name, count, method: false })),
  ),
];
const names = [...new Set(ALL.map(({ name }) => name))];

test.each(names)("%s is charged for its work and its result, in proportion to its input", (name) => {
  const overloads = ALL.filter((each) => each.name === name);
  const shapes = [...Object.keys(small), "url(address)"];
  const calls = overloads.flatMap((overload) => {
    const count = overload.count + Number(overload.method);
    return combinations(count > 3 ? ["text", "letter", "empty", "count"] : shapes, count).map((args) =>
      spell(overload, args),
    );
  });
  const faults = [];
  for (const call of new Set(calls)) {
    const { result } = run(call, tiny);
    if (isCelError(result) && result.message.startsWith("cannot apply")) continue;
    const [before, after] = [run(call, small, 100 * N), run(call, large, 400 * N)];
    const free = 20;
    const isArgument = Object.values(large).includes(after.result);
    if (!isArgument && sizeOf(after.result) > 2 * after.steps + free)
      faults.push(`${call}: its result is not paid for`);
    if (after.items > 10 * after.steps + free) faults.push(`${call}: it reads items that are not paid for`);
    if (after.characters > 4 * CHARACTERS_PER_STEP * (after.steps + free))
      faults.push(`${call}: it copies text that is not paid for`);
    // Sorting may take a logarithm more.
    const ranOut = before.steps > 100 * N;
    if (!PRODUCTS.test(call) && (ranOut || after.steps > 5.5 * before.steps + free))
      faults.push(`${call}: it is not linear`);
    if (run(call, large, N).characters > 16 * CHARACTERS_PER_STEP * N)
      faults.push(`${call}: it builds before it is charged`);
  }
  expect(faults).toEqual([]);
});

const log = { log: "line\n".repeat(160_000), rows: fromJson(Array.from({ length: 50_000 }, (_, id) => ({ id }))) };

test("a line break is replaced throughout 800 kB within the budget", () => {
  expect(run("log.replace('\\n', ' ')", log, LIMITS.cost).result).toBe("line ".repeat(160_000));
});

test.each([
  `log${".replace('', 'abcdefgh')".repeat(10)}`,
  "log.replace('\\n', log)",
  "log.findAll('(?s).*x|l')",
  "rows.all(row, log == log)",
  "lists.range(1000000000000)",
  "'%s'.format([rows.map(row, rows)])",
  "rows.all(a, rows.all(b, a.absent))",
])("%s stops at the budget", (source) => {
  const bindings = { variable: (name) => (name in log ? () => log[name] : undefined), function: () => undefined };
  expect(compileExpression(source, bindings)(new Budget()).message).toContain("cost more than the limit");
});

test.each([
  ["text.lowerAscii()", "éA", 1 / 3],
  ["text.upperAscii()", "éa", 1 / 3],
  ["text.contains(text)", "aa", 1 / 3],
  ["text.lastIndexOf(text)", "aa", 1],
  [`text.lastIndexOf('${"a".repeat(63)}b')`, "aa", 1 / 4],
  ["text.charAt(1)", "😀", 3 / CHARACTERS_PER_STEP],
])("%s is slower than reading a text of %j, and costs more", (source, unit, stepsPerCharacter) => {
  const text = unit.repeat(3200);
  expect(run(source, { text }).steps).toBeGreaterThanOrEqual(text.length * stepsPerCharacter);
});

test.each(["map.absent || true", "[1, 2].exists(n, n == 2 || map.absent)", "cel.bind(unread, map.absent, true)"])(
  "%s pays for the error that it goes on past",
  (source) => {
    const stepsWith = (map) => run(source, { map: fromJson(map) }).steps;
    expect(stepsWith({}) - stepsWith({ absent: false })).toBeGreaterThanOrEqual(24);
  },
);

test.each([
  ["isTrue", 1000, "2020-01-01T00:00:00Z", 1000],
  ["isTrue", 2, "a ".repeat(3200), 800],
  ["since", 1, "a ".repeat(3200), 400],
])("%s pays for parsing the times of %d conditions of its type", (name, count, lastTransitionTime, steps) => {
  const holder = fromJson({ conditions: Array(count).fill({ type: "A", status: "True", lastTransitionTime }) });
  const stepsFor = (type) => run(`${name}(holder, '${type}')`, { holder }).steps;
  expect(stepsFor("A") - stepsFor("B")).toBeGreaterThanOrEqual(steps);
});

test("changing the case of ASCII costs only its reading", () => {
  expect(run("text.lowerAscii()", { text: "aA".repeat(3200) })).toMatchObject({ steps: 100, result: "a".repeat(6400) });
});

test("a message is charged for each time that it repeats a list", () => {
  const bindings = { variable: () => () => log.rows, function: () => undefined };
  expect(compileTemplate("${rows.map(row, rows)}", bindings).text(new Budget())).toContain("cost more than the limit");
});
