import { exportPolicies, type Policy } from "kready/engine";
import { builtinPolicies } from "kready/policies";
import { button, byId, element, press } from "./dom.ts";

const LABELS = { policy: "Policy", flux: "Flux", argocd: "Argo CD" } as const;

type Tab = keyof typeof LABELS;

const TABS = Object.keys(LABELS) as readonly Tab[];

/** The tabs that show the policy, or what `kready export` makes of it. */
export interface ExportTabs {
  select(tab: Tab): void;
  /** Gives the focus to the tab that is shown. */
  focus(): void;
  /** Takes the policies as they now stand. */
  update(policies: readonly Policy[]): void;
}

/** Puts the tabs on the page. */
export function createExportTabs(): ExportTabs {
  let [current, policies]: [Tab, readonly Policy[]] = ["policy", []];
  const buttons = TABS.map((tab) => button("tab", () => select(tab), LABELS[tab]));

  function select(tab: Tab): void {
    current = tab;
    press(buttons, TABS.indexOf(tab));
    byId("policy").hidden = tab !== "policy";
    byId("exported").hidden = tab === "policy";
    if (tab !== "policy") showExport(exportOf(tab, policies));
  }

  byId("tabs").append(...buttons);
  byId("copy").onclick = copyExport;
  byId("policy-side").onkeydown = (event) => {
    const selectsAll = (event.ctrlKey || event.metaKey) && event.key === "a";
    if (!selectsAll || current === "policy" || event.target === byId("search")) return;
    event.preventDefault();
    selectExport();
  };
  return {
    select,
    focus: () => buttons[TABS.indexOf(current)]?.focus(),
    update(next) {
      policies = next;
      select(current);
    },
  };
}

/** The text to hand to the other tool, and what to know about it. */
interface Exported {
  readonly text: string;
  readonly notes: readonly string[];
}

function exportOf(target: Exclude<Tab, "policy">, policies: readonly Policy[]): Exported {
  const names = policies.filter(({ spec }) => spec.match).map(({ metadata }) => metadata.name);
  if (names.length === 0) return { text: "", notes: ["There is no valid policy with a match to export."] };
  const { text = "", diagnostics } = exportPolicies({ target, layers: [builtinPolicies, policies], names });
  const notes = diagnostics.map(
    ({ source, line, message }) => `${source === "policy" && line ? `Line ${line}: ` : ""}${message}`,
  );
  return { text, notes };
}

function showExport({ text, notes }: Exported): void {
  byId("export-notes").replaceChildren(...notes.map((note) => element("p", "note", note)));
  byId("export").textContent = text;
  Object.assign(byId("copy"), { textContent: "Copy", hidden: text === "" });
}

function selectExport(): void {
  getSelection()?.selectAllChildren(byId("export"));
}

async function copyExport(): Promise<void> {
  try {
    await navigator.clipboard.writeText(byId("export").textContent ?? "");
    byId("copy").textContent = "Copied";
  } catch {
    // A page that is served over plain HTTP has no clipboard.
    selectExport();
    byId("copy").textContent = "Selected: now copy it";
  }
}
