// `pnpm conformance CORPUS [--only REGEX] [--conventions]`: compares the catalogue with labelled objects.
// CORPUS has one JSON object a line: `id`, `object`, and `accept`, the statuses that agree with its label.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { formatDiagnostic, groupOf, type Status } from "@kready/basics";
import { createEngine, type Verdict } from "@kready/engine";
import { parse } from "yaml";
import { readCatalog } from "../packages/policies/scripts/read-catalog.ts";

interface Case {
  readonly id: string;
  readonly accept: readonly Status[];
  readonly object: unknown;
}
type Result = Case & { readonly verdict: Verdict };

const KUBERNETES_GROUP = /^([a-z]*|(apiextensions|apiregistration|networking)\.k8s\.io)$/;
const KNOWN = new URL("./disagreements.yaml", import.meta.url);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: "string", default: "" }, conventions: { type: "boolean" } },
});
if (!positionals[0]) {
  console.error("usage: pnpm conformance CORPUS.jsonl [--only REGEX] [--conventions]");
  process.exit(2);
}
const files = readCatalog();
const policies = files.flatMap((file) => file.policies);
const engine = createEngine({
  layers: [values.conventions ? policies.filter((policy) => policy.metadata.name === "conventions") : policies],
});
for (const each of [...files.flatMap((file) => file.diagnostics), ...engine.diagnostics]) {
  console.error(formatDiagnostic(each));
}
const results = readFileSync(positionals[0], "utf8")
  .split("\n")
  .filter((line) => line.trim() !== "")
  .map((line): Case => JSON.parse(line))
  .filter(({ id }) => new RegExp(values.only).test(id))
  .map((each): Result => ({ ...each, verdict: engine.evaluate(each.object, { now: new Date() }) }));

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const agrees = ({ accept, verdict }: Result): boolean => accept.includes(verdict.status);
const saysReady = ({ verdict }: Result): boolean => verdict.status === "Ready";
const describe = ({ id, accept, verdict }: Result): string =>
  `${id}: ${verdict.status} (${verdict.policy}/${verdict.rule ?? verdict.reason}), labelled ${accept.join(" or ")}`;

function reportConventions(): void {
  const custom = results.filter(({ verdict }) => !KUBERNETES_GROUP.test(groupOf(verdict.apiVersion)));
  const ready = custom.filter(({ accept }) => accept.includes("Ready"));
  const unready = custom.filter(({ accept }) => !accept.includes("Ready"));
  for (const result of unready.filter(saysReady)) console.log(describe(result));
  console.log(`Unready custom resources that pass: ${share(unready.filter(saysReady).length, unready.length)}`);
  console.log(`Ready custom resources that pass: ${share(ready.filter(saysReady).length, ready.length)}`);
}

function reportCatalog(): void {
  const known: { id: string; status: Status; reason: string }[] = parse(readFileSync(KNOWN, "utf8"));
  const differing = results.filter((result) => !agrees(result));
  const reasonFor = ({ id, verdict }: Result): string | undefined =>
    known.find((entry) => entry.id === id && entry.status === verdict.status)?.reason;
  for (const result of differing) {
    console.log(`${describe(result)}\n  ${reasonFor(result)?.trim() ?? `NOT LISTED. ${result.verdict.message}`}`);
  }
  const outdated = known.filter(({ id }) => results.some((result) => result.id === id && agrees(result)));
  for (const { id } of outdated) console.log(`${id}: listed as a disagreement, but it agrees`);
  const uncovered = results.filter(({ verdict }) => (verdict.policy ?? "conventions") === "conventions");
  const kinds = new Set(uncovered.map(({ verdict }) => `${verdict.apiVersion} ${verdict.kind}`));
  for (const kind of kinds) console.log(`No policy of its own: ${kind}`);
  const unlisted = differing.filter((result) => !reasonFor(result)).length;
  console.log(`Agreement: ${share(results.length - differing.length, results.length)}`);
  console.log(`Ready against the label: ${differing.filter(saysReady).length}. Not listed: ${unlisted}.`);
  process.exitCode = results.length === 0 || unlisted + outdated.length + kinds.size > 0 ? 1 : 0;
}

if (values.conventions) reportConventions();
else reportCatalog();
