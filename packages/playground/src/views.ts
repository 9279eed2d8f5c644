import type { Diagnostic, Trace, TracedRule, Verdict } from "kready/engine";
import { button, element } from "./dom.ts";

/** What can be done from a verdict. */
export interface VerdictActions {
  select(): void;
  openPolicy(name: string): void;
}

/** An object's name, as in `Deployment shop/web`. */
export function nameOf({ kind, namespace, name }: Verdict): string {
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`.trim();
}

/** One object's verdict, with its warnings and what decided. */
export function verdictView(verdict: Verdict, { select, openPolicy }: VerdictActions): HTMLElement {
  const { status, reason, message, policy, source, rule, warnings = [] } = verdict;
  const policyView =
    source === "builtin" && policy
      ? button("link", () => openPolicy(policy), `${policy} (built in)`)
      : (policy ?? "none");
  return element(
    "div",
    "verdict",
    element("strong", `status ${status}`, status),
    element(
      "div",
      "",
      button("name", select, nameOf(verdict)),
      element("div", "", element("b", "", `${reason}: `), message),
      ...warnings.map((warning) =>
        element("div", "warned", element("b", "", `Warning ${warning.reason}: `), warning.message),
      ),
      element("small", "", "policy ", policyView, rule ? `, rule ${rule}` : ""),
    ),
  );
}

/** The rules that were tried, the guards, and the warnings that were tried. */
export function traceView({ guards, rules, warnings = [] }: Trace): HTMLElement[] {
  return [
    ...rules.map((rule) => testView(rule, "")),
    ...guards.map((guard) => element("li", "guard", element("span", "outcome", "guard"), guard)),
    ...warnings.map((warning) => testView(warning, "warning ")),
  ];
}

/** A problem that leads to its place when it is clicked. */
export function problemView({ severity, line, column, message }: Diagnostic, goToIt: () => void): HTMLElement {
  return button(`problem ${severity}`, goToIt, `${line === undefined ? "" : `${line}:${column ?? 1} `}${message}`);
}

function testView({ rule, when = "always", outcome, reads }: TracedRule, prefix: string): HTMLElement {
  const values = reads.map(({ path, value }) =>
    element("span", "read", `${path} = `, element("b", "", JSON.stringify(value) ?? "absent")),
  );
  const body = element("div", "test", element("b", "", prefix + rule), element("code", "", when), ...values);
  return element("li", outcome, element("span", "outcome", outcome), body);
}
