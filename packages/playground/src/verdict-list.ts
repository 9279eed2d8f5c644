import { problemsIn, type Verdict } from "kready/engine";
import { byId, element, press } from "./dom.ts";
import type { Findings } from "./judge.ts";
import { nameOf, traceView, verdictView } from "./views.ts";

/** Gives what shows the verdicts, the worst first, and the rules that were tried on one of them. */
export function createVerdictList(openPolicy: (name: string) => void): (findings: Findings) => void {
  /** The name of the object that the user has picked. */
  let picked: string | undefined;

  return ({ verdicts, problems, notes }) => {
    const ordered = [...new Set([...problemsIn(verdicts), ...verdicts])];
    const views = ordered.map((verdict, index) => {
      const select = (): void => {
        picked = nameOf(verdict);
        showRules(verdict, index);
      };
      return verdictView(verdict, { select, openPolicy });
    });
    const nothing =
      problems.length > 0 ? "There is no verdict until the mistakes below are mended." : "Paste an object to judge.";
    byId("count").textContent = ordered.length > 1 ? countOf(ordered) : "";
    byId("verdicts").replaceChildren(...(views.length > 0 ? views : [element("p", "verdict", nothing)]));
    byId("notes").replaceChildren(...notes.map((note) => element("p", "note", note)));
    const index = Math.max(0, ordered.map(nameOf).indexOf(picked ?? ""));
    showRules(ordered[index], index);
  };
}

/** As in `10 objects: 1 Degraded, 9 Ready`. */
function countOf(verdicts: readonly Verdict[]): string {
  const counts = new Map<string, number>();
  for (const { status } of verdicts) counts.set(status, (counts.get(status) ?? 0) + 1);
  return `${verdicts.length} objects: ${Array.from(counts, ([status, count]) => `${count} ${status}`).join(", ")}`;
}

function showRules(verdict: Verdict | undefined, index: number): void {
  press(byId("verdicts").querySelectorAll(".name"), index);
  byId("trace-title").textContent = verdict ? `Rules tried on ${nameOf(verdict)}` : "Rules";
  byId("trace").replaceChildren(...(verdict?.trace ? traceView(verdict.trace) : []));
}
