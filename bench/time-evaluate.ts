// `time-evaluate.ts ROOT FILE`: prints the microseconds that a build's engine takes to judge one of the objects in a
// file, once it is warm, and their ratio to `JSON.parse` of the same. Each build has a process to itself.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { median } from "./noise.ts";

const [WARM_UP, ROUNDS] = [50, 50];

const [root = "", file = ""] = process.argv.slice(2);
const load = (name: string) => import(pathToFileURL(join(root, "packages", name, "dist/index.js")).href);
const engine = (await load("engine")).createEngine({ layers: [(await load("policies")).builtinPolicies] });
const texts = readFileSync(file, "utf8").split("\n");
const options = { now: new Date() };

const rounds = Array.from({ length: WARM_UP + ROUNDS }, () => {
  const start = performance.now();
  const objects = texts.map((text) => JSON.parse(text));
  const parsed = performance.now();
  for (const object of objects) engine.evaluate(object, options);
  return { parse: parsed - start, judge: performance.now() - parsed };
}).slice(WARM_UP);
const judge = median(rounds.map((round) => round.judge));
const ratio = judge / median(rounds.map((round) => round.parse));
console.log(JSON.stringify({ judging: (1000 * judge) / texts.length, ratio }));
