import type { Engine } from "./model/verdict.ts";
import { createJudge, type EngineOptions } from "./policy/create-judge.ts";
import { evaluateAll } from "./store/evaluate-all.ts";

/** Makes an engine. A kind's policy is compiled when it is first needed. */
export function createEngine(options: EngineOptions): Engine {
  const judge = createJudge(options);
  // To spread the judge would work out its diagnostics, which most runs never read.
  return Object.assign(judge, {
    evaluateAll: (objects, terms = {}) => evaluateAll(judge, objects, terms),
  } satisfies Pick<Engine, "evaluateAll">);
}
