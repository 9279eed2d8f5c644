import { problemsIn, type Report } from "@kready/engine";
import { endingOf, fullName, inContext, notesOf, standingOf, timeSpan } from "../describe.ts";
import { groupAlike } from "../group-alike.ts";
import type { Style } from "../style.ts";
import { rowsOfChecks } from "../table.ts";
import { History, nameOfCheck, toneOf } from "./history.ts";
import { html, Markup, type Part } from "./markup.ts";
import { problemOf, problemOfCheck } from "./problem.ts";
import { STYLE_SHEET } from "./style-sheet.ts";
import { timeline } from "./timeline.ts";

/** One page that needs no network and runs no script: the problems, the worst first, and then every status over time. */
export function toHtml(report: Report, style: Style): string {
  const { time, context, ready, status, checks, clusters = [], earlier = [] } = report;
  const { elapsed = 0 } = style;
  const problems = problemsIn([...report.resources, ...rowsOfChecks(checks)]);
  const failing = checks.filter((check) => !check.ready && check.state !== "skipped");
  const facts = [
    context && `Context ${context}`,
    `${time.replace(/T(.{8}).*/, " $1")} UTC`,
    style.elapsed !== undefined && `after ${timeSpan(elapsed)}`,
  ];
  const notes = [
    ...report.errors,
    ...notesOf(report),
    ...clusters.map((cluster) => inContext(cluster, `${standingOf(cluster)}, ${cluster.message}`)),
  ];
  const cards = (rows: Report["resources"]): Markup[] => groupAlike(rows).map((group) => problemOf(group, time));
  const first = [...problems.map(fullName), ...failing.map(nameOfCheck)];
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>kready: ${endingOf(report)}</title>
<style>${new Markup(STYLE_SHEET)}</style>
<h1 class="${ready ? "good" : report.outcome === "failed" ? "bad" : toneOf(status, false)}">${endingOf(report)}</h1>
<p>${report.message}</p>
<p class="note">${facts.filter(Boolean).join(" · ")}</p>
${notes.map((note) => html`<p>${note}</p>`)}
${section(ready ? "Warnings" : "Problems", [...cards(problems), ...failing.map(problemOfCheck)])}
${section("Seen on the way, and gone since", cards(problemsIn(earlier)))}
${section("Over time", barsOf(report, style, first))}
</html>
`.source;
}

function section(title: string, parts: readonly Markup[]): Part {
  return parts.length > 0 && html`<h2>${title}</h2>\n${parts}`;
}

/** What has a problem comes first, and then what has had one. One look has no history, and gives each a single status. */
function barsOf(
  report: Report,
  { history = new History(0), elapsed = 0, keepsOrder }: Style,
  first: readonly string[],
): Markup[] {
  for (const resource of report.resources.filter((row) => !history.spans.has(fullName(row))))
    history.note({ type: "resource", resource }, history.start);
  for (const check of report.checks.filter((each) => !history.spans.has(nameOfCheck(each))))
    history.note({ type: "check", check }, history.start);
  const all = [...history.spans];
  const troubled = all.filter(([, spans]) => spans.some(({ tone }) => tone === "bad"));
  const names = new Set([...first, ...[...troubled, ...(keepsOrder ? [] : all)].map(([name]) => name)]);
  const rows = [...names]
    .filter((name) => history.spans.has(name))
    .map((name) => [name, history.spans.get(name) ?? []] as const);
  return rows.length > 0 ? [timeline(rows, elapsed)] : [];
}
