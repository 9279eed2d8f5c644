import type { CheckReport, ContainerLog, ResourceReport } from "@kready/engine";
import {
  ageOf,
  eventLine,
  eventsOf,
  fullName,
  logsOf,
  messageOf,
  nameOf,
  stateOf,
  statusOf,
  warningsOf,
} from "../describe.ts";
import { distinctCauses } from "../distinct-causes.ts";
import { describeAlike, type Group, groupAlike } from "../group-alike.ts";
import { nameOfCheck, type Tone, toneOf } from "./history.ts";
import { html, type Markup } from "./markup.ts";

/** A status in its colour. */
export function badge(status: string, tone: Tone): Markup {
  return html`<span class="badge ${tone}">${status}</span>`;
}

/** An object that does not pass or has a warning, with all that explains it. */
export function problemOf(group: Group, time: string): Markup {
  const { row } = group;
  const age = ageOf(row, time);
  return html`<article class="${row.ready ? "waiting" : toneOf(row.status, false)}">
<h3>${fullName(row)} ${standing(row)}${age && html` <small>for ${age}</small>`}</h3>
<p>${messageOf(row)}</p>${details(group)}</article>\n`;
}

/** A check that does not pass. */
export function problemOfCheck(check: CheckReport): Markup {
  const tone = toneOf(check.state, check.ready);
  return html`<article class="${tone}"><h3>${nameOfCheck(check)} ${badge(stateOf(check), tone)}</h3><p>${check.message}</p></article>\n`;
}

function standing(row: ResourceReport): Markup {
  return html`${badge(statusOf(row), toneOf(row.status, row.ready))} <small>${row.reason}</small>`;
}

function details(group: Group): Markup {
  const { row, alike } = group;
  const { count, names } = describeAlike(group);
  const notes = [
    ...warningsOf(row),
    ...eventsOf(row).map((event) => `Event ${eventLine(event)}`),
    ...(alike.length > 0 ? [`${count}: ${names}`] : []),
  ];
  const causes = groupAlike(distinctCauses(row)).map((cause) => {
    const message = messageOf(cause.row);
    return html`<div class="cause"><h4>${nameOf(cause.row)} ${standing(cause.row)}</h4>${!row.message.includes(message) && html`<p>${message}</p>`}${details(cause)}</div>`;
  });
  return html`${notes.map((note) => html`<p class="note">${note}</p>`)}${row.logs?.map(logOf)}${causes}`;
}

function logOf(log: ContainerLog): Markup {
  const [heading, ...lines] = logsOf({ logs: [log] }, "");
  return html`<p class="note">${heading}</p>${lines.length > 0 && html`<pre>${lines.map((line) => html`<span>${line}</span>\n`)}</pre>`}`;
}
