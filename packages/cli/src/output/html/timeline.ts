import { formatDuration } from "@kready/basics";
import type { Span } from "./history.ts";
import { html, type Markup } from "./markup.ts";
import { badge } from "./problem.ts";

/** The times that the axis names, as parts of the run. */
const MARKS = [0, 0.25, 0.5, 0.75, 1];

/** A bar for each of these, which opens to the list of its statuses. `elapsed` is the run's length in milliseconds. */
export function timeline(rows: readonly (readonly [name: string, spans: readonly Span[]])[], elapsed: number): Markup {
  const marks = MARKS.map((part) => html`<span>${formatDuration(part * elapsed)}</span>`);
  return html`<div class="row axis"><div class="marks">${marks}</div></div>
${rows.map(([name, spans]) => rowOf(name, spans, Math.max(elapsed, 1)))}`;
}

function rowOf(name: string, spans: readonly Span[], elapsed: number): Markup {
  const percent = (time: number): string => ((100 * time) / elapsed).toFixed(2);
  const parts = spans.map(({ from, tone, status }, index) => {
    const width = percent((spans[index + 1]?.from ?? elapsed) - from);
    return html`<i class="${tone}" style="flex-basis:${width}%" title="${status} from ${formatDuration(from)}"></i>`;
  });
  const entries = spans.map(
    ({ from, tone, status, message }, index) =>
      html`<li><time>${formatDuration(from)} to ${formatDuration(spans[index + 1]?.from ?? elapsed)}</time> ${badge(status, tone)} ${message}</li>`,
  );
  const last = spans.at(-1);
  return html`<details><summary class="row"><span class="name">${name}</span>${last && badge(last.status, last.tone)}<span class="bar">${parts}</span></summary><ol>${entries}</ol></details>\n`;
}
