import type { DeployResult, Ending } from "../../../../bench/deploy-results.ts";
import { page, table } from "./markdown.ts";

const TOOLS = { verify: "`verify`", wait: "`wait`", kubectl: "kubectl", helm: "`helm --wait`" } as const;
type Tool = keyof typeof TOOLS;
const NAMES = Object.keys(TOOLS) as readonly Tool[];

/** What each tool made of each deploy on the real node, and the sums of that. */
export function deploysPage(results: readonly DeployResult[]): string {
  const [broken, healthy] = [results.filter((each) => each.broken), results.filter((each) => !each.broken)];
  const passes = (some: readonly DeployResult[], tool: Tool): string => {
    const endings = some.flatMap((result) => result[tool] ?? []);
    return `${endings.filter(({ end }) => end === "passed").length} of ${endings.length}`;
  };
  const rowsOf = (some: readonly DeployResult[]): string[][] =>
    some.map((result) => [result.what, ...NAMES.map((tool) => cellOf(result[tool], tool, result.broken))]);
  const times = broken.flatMap(({ verify }) => (verify.end === "failed" ? (verify.seconds ?? []) : []));
  const tools = Object.values(TOOLS);
  return page("Deploys on a real kubelet", "[the results](../../bench/deploy-results.jsonl) of `npm run deploys`", [
    table(
      ["It passes", ...tools],
      [
        ["Broken deploys", ...NAMES.map((tool) => passes(broken, tool))],
        ["Healthy deploys", ...NAMES.map((tool) => passes(healthy, tool))],
      ],
    ),
    `On a broken one, \`verify\` goes red at a median of ${medianOf(times)} s. Times are from the apply to the exit. ` +
      '"Waits" and "over" say that a tool was still waiting when it was stopped. ' +
      "[Performance](performance.md#deploys) has the method.",
    table(["Broken deploy", ...tools], rowsOf(broken)),
    table(["Healthy deploy", ...tools], rowsOf(healthy)),
  ]);
}

function cellOf(ending: Ending | undefined, tool: Tool, broken: boolean): string {
  if (!ending) return "n/a";
  const time = `${ending.seconds} s`;
  if (ending.end === "stopped") return tool === "wait" ? "waits" : `over ${time}`;
  if (ending.end === "passed") return broken ? "**passes**" : time;
  return broken ? time : `**fails** at ${time}`;
}

function medianOf(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
