import { exportPolicies, type Policy } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { button, byId, element } from "./dom.ts";

const TABS = { policy: "Policy", flux: "Flux", argocd: "Argo CD" } as const;

type Tab = keyof typeof TABS;

/** The tabs that show the policy, or what `kready export` makes of it. */
export interface ExportTabs {
  select(tab: Tab): void;
  /** Takes the policies as they now stand. */
  update(policies: readonly Policy[]): void;
}

/** Puts the tabs on the page. */
export function createExportTabs(): ExportTabs {
  let [current, policies]: [Tab, readonly Policy[]] = ["policy", []];

  function show(): void {
    const tabs = (Object.keys(TABS) as Tab[]).map((tab) =>
      Object.assign(
        button("tab", () => select(tab), TABS[tab]),
        { ariaPressed: String(tab === current) },
      ),
    );
    byId("tabs").replaceChildren(...tabs);
    byId("policy").hidden = current !== "policy";
    byId("export").hidden = current === "policy";
    if (current !== "policy") byId("export").replaceChildren(...exportView(current, policies));
  }

  function select(tab: Tab): void {
    current = tab;
    show();
  }

  return {
    select,
    update(next) {
      policies = next;
      show();
    },
  };
}

function exportView(target: Exclude<Tab, "policy">, policies: readonly Policy[]): (Node | string)[] {
  if (policies.length === 0) return ["There is no valid policy to export. Write one, or open a built-in one."];
  const names = policies.filter(({ spec }) => spec.match).map(({ metadata }) => metadata.name);
  const { text = "", diagnostics } = exportPolicies({ target, layers: [builtinPolicies, policies], names });
  const notes = diagnostics.map(({ source, line, message }) =>
    element("span", "warned", `${source === "policy" && line ? `Line ${line}: ` : ""}${message}\n`),
  );
  return [...notes, text];
}
