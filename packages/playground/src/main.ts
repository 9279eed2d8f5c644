import { searchCatalogue, textOfBuiltin } from "./catalogue.ts";
import { completePolicy } from "./complete-policy.ts";
import { createEditor } from "./create-editor.ts";
import { button, byId, element } from "./dom.ts";
import { EXAMPLES } from "./examples.ts";
import { createExportTabs } from "./export-tabs.ts";
import { type Findings, judge } from "./judge.ts";
import { nameOf, problemView, traceView, verdictView } from "./views.ts";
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

/** The place of the object whose rules are shown. */
let selected = 0;

async function update(): Promise<void> {
  const judgedWork = work();
  saveWork(judgedWork);
  const findings = await judge(judgedWork);
  const isStillCurrent = JSON.stringify(judgedWork) === JSON.stringify(work());
  if (!isStillCurrent) return;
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

function showVerdicts(findings: Findings): void {
  const { judged, problems, notes } = findings;
  if (selected >= judged.length) selected = 0;
  const views = judged.map(({ verdict }, index) =>
    verdictView(verdict, {
      selected: index === selected,
      select() {
        selected = index;
        showVerdicts(findings);
      },
      openPolicy,
    }),
  );
  const nothing =
    problems.length > 0 ? "There is no verdict until the mistakes below are mended." : "Paste an object to judge.";
  byId("verdicts").replaceChildren(...(views.length > 0 ? views : [element("p", "verdict", nothing)]));
  byId("notes").replaceChildren(...notes.map((note) => element("p", "note", note)));
  const verdict = judged[selected]?.verdict;
  byId("trace-title").textContent = verdict ? `Rules tried on ${nameOf(verdict)}` : "Rules";
  byId("trace").replaceChildren(...(verdict?.trace ? traceView(verdict.trace) : []));
}

function notify(...content: (Node | string)[]): void {
  byId("notice").replaceChildren(...content);
}

function setWork(next: Partial<Work>): void {
  for (const [name, text] of Object.entries(next)) editors[name as keyof Work].replace(text);
}

/** Puts other text in place of the user's, who can have it back with one click. */
function load(what: string, next: Partial<Work>): void {
  const before = work();
  setWork(next);
  tabs.select("policy");
  const undo = (): void => {
    setWork(before);
    notify();
  };
  notify(`Opened ${what}. `, button("link", undo, "Undo"));
}

function openPolicy(name: string): void {
  byId<HTMLInputElement>("search").value = "";
  byId("matches").replaceChildren();
  load(`a copy of the built-in policy ${name}, which now takes its place`, { policy: textOfBuiltin(name) });
}

function search(query: string): void {
  const matches = searchCatalogue(query).map(({ metadata: { name }, spec }) =>
    button("match", () => openPolicy(name), element("b", "", name), element("small", "", spec.description ?? "")),
  );
  const none = query.trim() ? [element("p", "note", "No built-in policy has those words.")] : [];
  byId("matches").replaceChildren(...(matches.length > 0 ? matches : none));
}

async function share(): Promise<void> {
  const link = Object.assign(document.createElement("input"), {
    value: await linkTo(work()),
    readOnly: true,
    ariaLabel: "Link",
  });
  notify("This link holds the policy and the objects, so whoever gets it can read them.", link);
  link.select();
}

async function openLink(): Promise<void> {
  const shared = await workInLink(location.hash).catch(() => notify("The link is damaged, perhaps cut short."));
  if (!shared) return;
  load("a shared link", shared);
  // A reload must not put the link's text back over later edits.
  history.replaceState(null, "", location.href.split("#")[0]);
}

const examples = byId<HTMLSelectElement>("examples");
examples.append(...Object.keys(EXAMPLES).map((name) => new Option(name)));
examples.onchange = () => {
  load(`the example "${examples.value}"`, EXAMPLES[examples.value] as Work);
  examples.value = "";
};
byId("search").oninput = () => search(byId<HTMLInputElement>("search").value);
byId("share").onclick = share;
addEventListener("hashchange", openLink);
void update().then(openLink);
