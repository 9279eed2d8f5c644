import { reachOfCopy, searchCatalogue, textOfBuiltin } from "./catalogue.ts";
import { completePolicy } from "./complete-policy.ts";
import { createEditor } from "./create-editor.ts";
import { button, byId, element } from "./dom.ts";
import { fillExampleMenu } from "./example-menu.ts";
import { EXAMPLES } from "./examples.ts";
import { createExportTabs } from "./export-tabs.ts";
import { type Findings, judge } from "./judge.ts";
import { createOpenings } from "./openings.ts";
import { createVerdictList } from "./verdict-list.ts";
import { problemView } from "./views.ts";
import { linkTo, savedWork, saveWork, type Work, workInLink } from "./work.ts";

const first = savedWork() ?? (Object.values(EXAMPLES)[0] as Work);
const tabs = createExportTabs();
const editors = {
  policy: createEditor({
    parent: byId("policy"),
    label: "Policy",
    text: first.policy,
    hint: "Empty, so the built-in policies judge.",
    complete: completePolicy,
    onChange: update,
  }),
  objects: createEditor({
    parent: byId("objects"),
    label: "Objects",
    text: first.objects,
    hint: "Paste kubectl get -o yaml.",
    onChange: update,
  }),
};
const work = (): Work => ({ policy: editors.policy.text(), objects: editors.objects.text() });
const isCurrent = ({ policy, objects }: Work): boolean => policy === work().policy && objects === work().objects;
const openings = createOpenings(work, (next) => {
  for (const [name, text] of Object.entries(next)) editors[name as keyof Work].replace(text);
  tabs.select("policy");
});
const showVerdicts = createVerdictList((name) => {
  openPolicy(name);
  // The link that had the focus goes, since the copy now judges.
  tabs.focus();
});

async function update(): Promise<void> {
  const judgedWork = work();
  byId("unsaved").hidden = saveWork(judgedWork);
  // A link would still hold what has been deleted.
  byId("link").replaceChildren();
  const findings = await judge(judgedWork);
  if (!isCurrent(judgedWork)) return;
  showProblems(findings);
  showVerdicts(findings);
  tabs.update(findings.policies);
}

function showProblems({ problems }: Findings): void {
  for (const [name, editor] of Object.entries(editors)) {
    const own = problems.filter(({ source = "objects" }) => source === name);
    editor.mark(own);
    const views = own.map((problem) =>
      problemView(problem, () => {
        tabs.select("policy");
        editor.goTo(problem);
      }),
    );
    byId(`${name}-problems`).replaceChildren(...views);
  }
}

function showNotice(warning = ""): void {
  const notice = openings.notice();
  const content = [warning, ...(notice ? [notice, button("link", undo, "Undo")] : [])];
  byId("notice").replaceChildren(...content.filter(Boolean).map((each) => element("span", "", each)));
}

function load(notice: string, next: Partial<Work>): void {
  openings.open(notice, next);
  showNotice();
}

function undo(): void {
  openings.undo();
  showNotice();
  tabs.focus();
}

function openPolicy(name: string): void {
  load(`Opened a copy of the built-in policy ${name}. ${reachOfCopy(name)}`, { policy: textOfBuiltin(name) });
}

function search(query: string): void {
  const matches = searchCatalogue(query).map(({ metadata: { name }, spec }) =>
    button("match", () => openPolicy(name), element("b", "", name), element("small", "", spec.description ?? "")),
  );
  const none = query.trim() ? [element("p", "note", "No built-in policy has those words.")] : [];
  byId("matches").replaceChildren(...(matches.length > 0 ? matches : none));
}

async function share(): Promise<void> {
  const shared = work();
  const value = await linkTo(shared);
  if (!isCurrent(shared)) return;
  const link = Object.assign(document.createElement("input"), { value, readOnly: true, ariaLabel: "Link" });
  byId("link").replaceChildren("This link holds the policy and the objects, so whoever gets it can read them.", link);
  link.select();
}

async function openLink(): Promise<void> {
  const shared = await workInLink(location.hash).catch(() => showNotice("The link is damaged, perhaps cut short."));
  if (!shared) return;
  load("Opened a shared link.", shared);
  // A reload must not put the link's text back over later edits.
  history.replaceState(null, "", location.href.split("#")[0]);
}

fillExampleMenu((name, example) => load(`Opened the example "${name}".`, example));
byId("search").oninput = () => search(byId<HTMLInputElement>("search").value);
byId("share").onclick = share;
addEventListener("hashchange", openLink);
void update().then(openLink);
