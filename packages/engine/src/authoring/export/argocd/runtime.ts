import { POLICY_FUNCTIONS } from "./policy-functions.ts";
import { TEXT_FUNCTIONS } from "./text-functions.ts";
import { VALUE_FUNCTIONS } from "./value-functions.ts";

const PRELUDE = `local metadata, spec, status = obj.metadata or {}, obj.spec or {}, obj.status or {}
local seen = {}`;

/** The functions that scripts call, each after those that it needs. */
const FUNCTIONS = new Map(
  [VALUE_FUNCTIONS, TEXT_FUNCTIONS, POLICY_FUNCTIONS]
    .flatMap((source) => source.trim().split("\n\n"))
    .map((text) => [/function (\w+)/.exec(text)?.[1] as string, text]),
);

/** The names that the runtime takes. */
export const RUNTIME_NAMES: readonly string[] = [...FUNCTIONS.keys(), "metadata", "spec", "status", "seen"];

/** The Lua that defines some functions and all that they call, and whether it needs more than Argo CD opens unasked. */
export function runtimeFor(used: ReadonlySet<string>): { text: string; needsOpenLibs: boolean } {
  const needed = new Set(used);
  for (const name of needed) {
    const source = (FUNCTIONS.get(name) ?? "").replace(/pcall\((\w+)/g, "$1(");
    for (const [called] of source.matchAll(/(?<![\w.])\w+(?=\()/g)) needed.add(called);
  }
  const texts = [...FUNCTIONS].filter(([name]) => needed.has(name)).map(([, text]) => text);
  const text = [PRELUDE, ...texts].join("\n");
  return { text, needsOpenLibs: /\b(string|math)\.\w/.test(text) };
}
