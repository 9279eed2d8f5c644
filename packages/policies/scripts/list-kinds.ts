import type { CatalogFile } from "./read-catalog.ts";

const INTRODUCTION = `Each kind links to its policy; \`kready policies NAME\` prints it too. \`*\` is every other kind of the group. Kinds that
are not here are judged by [\`conventions\`](#the-fallback).

The columns say what a policy rests on, by the \`sources\` that it names:

- **The controller's source:** it cites code of the controller, beyond the API's types. Where one policy has several
  kinds, that may be the code for only some of them.
- **Only its schema:** it cites the schema, the API's types or the docs, or says that not even those are public. These
  tell what a status can hold, but not when the controller writes it, so such a policy is more likely to be wrong.

A kind in _italics_ is only configuration. It is ready once it exists, unless it reports a fault.
A kind in **bold** has a policy that has [met its running controller](#controllers-that-have-been-run).

| Group | The controller's source | Only its schema |
| ----- | ----------------------- | --------------- |
`;

const CONTROLLERS = `
## Controllers that have been run

These policies name a controller in \`testedWith\`. It ran against a real API server, through good and bad edits, and
the policy's test has cases from that run. Where one policy has several kinds, only some of them may have been tried.
[Limits](limits.md#what-the-running-controllers-showed) has what stood in for the rest of a cluster, and what still passes.

| Controller | Policies |
| ---------- | -------- |
`;

const CODE = /^https:\/\/\S+\.(go|java|js|py|rs|ts)(#\S*)?$/;
const API_DEFINITION = /[/-]apis?\/|types?[^/]*$/;

/** Whether one of a policy's sources is code that is more than the definition of an API. */
export function citesController(sources: readonly string[] = []): boolean {
  return sources.some((source) => CODE.test(source) && !API_DEFINITION.test(source));
}

/** The text of the manual's page of the kinds that these files cover. */
export function listKinds(files: readonly CatalogFile[]): string {
  const matches = files.flatMap(({ path, policies }) =>
    policies.flatMap(({ spec }) =>
      (spec.match ?? []).map(({ group, kind, when }) => {
        const link = `[${kind.replace("*", "\\*")}](../../packages/policies/${path})`;
        const named = spec.extends === "configuration" ? `_${link}_` : link;
        const text = spec.testedWith?.length ? `**${named}**` : named;
        return { group, kind, when, text, fromController: citesController(spec.sources) };
      }),
    ),
  );
  // A policy for a few objects of a kind does not stand for that kind, where another is for all of them.
  const entries = matches.filter(
    ({ group, kind, when }) =>
      !when || kind === "*" || !matches.some((other) => other.group === group && other.kind === kind && !other.when),
  );
  const groups = [...new Set(entries.map(({ group }) => group))].filter((group) => group !== "*").sort();
  const rows = groups.map((group) => {
    const cell = (fromController: boolean): string => {
      const own = entries.filter((entry) => entry.group === group && entry.fromController === fromController);
      return [...new Set(own.map(({ text }) => text))].sort().join(", ");
    };
    return `| ${group ? `\`${group}\`` : "core"} | ${cell(true)} | ${cell(false)} |\n`;
  });
  return INTRODUCTION + rows.join("") + CONTROLLERS + controllerRows(files).join("");
}

function controllerRows(files: readonly CatalogFile[]): string[] {
  const entries = files.flatMap(({ path, policies }) =>
    policies.flatMap(({ metadata, spec }) =>
      (spec.testedWith ?? []).map((controller) => ({
        controller,
        link: `[${metadata.name}](../../packages/policies/${path})`,
      })),
    ),
  );
  const controllers = [...new Set(entries.map(({ controller }) => controller))];
  return controllers
    .sort((a, b) => a.localeCompare(b, "en"))
    .map((name) => {
      const links = entries.filter(({ controller }) => controller === name).map(({ link }) => link);
      return `| ${name} | ${links.join(", ")} |\n`;
    });
}
