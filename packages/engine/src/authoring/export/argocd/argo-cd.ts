import type { Status } from "@kready/basics";
import { stringify } from "yaml";
import { titleOf } from "../../../policy/title-of.ts";
import { describeDoubt, nullDoubts } from "../null-doubts.ts";
import { isPattern } from "../plan-entry.ts";
import { commentText } from "../safe-text.ts";
import type { Branch, CarriedPolicy, CarriedRule, Entry, ExportTarget } from "../target.ts";
import { CannotCarry, isLiteral, type Term } from "../term.ts";
import { listsConditions } from "../term-facts.ts";
import { luaFunction, luaString } from "./lua-text.ts";
import { isTemporal } from "./print-call.ts";
import { createLuaPrinter, type LuaPrinter } from "./print-lua.ts";
import { runtimeFor } from "./runtime.ts";

const HEALTH: Readonly<Record<Status, string>> = {
  Ready: "Healthy",
  Suspended: "Suspended",
  Progressing: "Progressing",
  Terminating: "Progressing",
  NotFound: "Missing",
  Unknown: "Unknown",
  Degraded: "Degraded",
  Failed: "Degraded",
};

const checkTest = (test: Term): void => void createLuaPrinter(new Set()).test(test);

/** Argo CD, which takes Lua from its ConfigMap. */
export const ARGO_CD: ExportTarget = {
  title: "Argo CD",
  hasGroupPatterns: true,
  hasWholeGroups: true,
  dropsNulls: true,
  checkTest,
  checkMatch(test) {
    checkTest(test);
    const [doubt] = nullDoubts(test);
    if (doubt) throw new CannotCarry(describeDoubt(doubt, ARGO_CD.title));
  },
  checkMessage: (parts) => void printMessage(parts, createLuaPrinter(new Set())),
  write: (entries) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "argocd-cm" }, data: dataOf(entries) }),
};

/** A ConfigMap's key cannot hold a `*`, so patterns go in the one older key. */
function dataOf(entries: readonly Entry[]): Record<string, string> {
  const data: Record<string, string> = {};
  const patterns: Record<string, object> = {};
  for (const entry of entries) {
    const { script, needsOpenLibs } = writeScript(entry.branches);
    const parts = entry.group ? [entry.group, entry.kind] : [entry.kind];
    if (isPattern(entry)) {
      patterns[parts.join("/")] = { ...(needsOpenLibs && { "health.lua.useOpenLibs": true }), "health.lua": script };
      continue;
    }
    if (needsOpenLibs) data[`resource.customizations.useOpenLibs.${parts.join("_")}`] = "true";
    data[`resource.customizations.health.${parts.join("_")}`] = script;
  }
  if (Object.keys(patterns).length > 0) data["resource.customizations"] = stringify(patterns, { lineWidth: 0 });
  return data;
}

function writeScript(branches: readonly Branch[]): { script: string; needsOpenLibs: boolean } {
  const used = new Set<string>();
  const body = branches.flatMap((branch) => {
    const lines =
      "policy" in branch
        ? writePolicy(branch.policy, used)
        : [`return {status = "Unknown", message = ${luaString(branch.refusal)}}`];
    if (isLiteral(branch.test, true)) return lines;
    const printer = createLuaPrinter(used);
    const test = printer.test(branch.test);
    return [...definitionsOf(printer), `if ${test} then`, ...lines.map((line) => `  ${line}`), "end"];
  });
  const names = branches.flatMap((branch) => ("policy" in branch ? [`"${commentText(branch.policy.name)}"`] : []));
  const { text, needsOpenLibs } = runtimeFor(used);
  const heading = `-- From the kready policy ${[...new Set(names)].join(", ")}. Its rules are at the end.`;
  return { script: `${[heading, text, "", ...body].join("\n")}\n`, needsOpenLibs };
}

function writePolicy({ name, staleness, rules }: CarriedPolicy, used: Set<string>): string[] {
  const notesItems = rules.some(({ when }) => listsConditions(when));
  const printer = createLuaPrinter(used, notesItems);
  const written = rules.flatMap((rule) => writeRule(rule, printer));
  used.add("judge");
  return [`-- ${commentText(name)}`, ...definitionsOf(printer), `return judge("${staleness}", {`, ...written, "})"];
}

function definitionsOf({ variables }: LuaPrinter): string[] {
  return variables.size === 0 ? [] : ["local variables = {}", ...variables.values()];
}

function writeRule({ name, status, final, when, message }: CarriedRule, printer: LuaPrinter): string[] {
  const head = `name = ${luaString(name)}, title = ${luaString(titleOf(name))}, status = "${HEALTH[status]}"`;
  return [
    `  {${head},${final ? " final = true," : ""}`,
    `    when = ${luaFunction(printer.test(when))},`,
    ...(message.length > 0 ? [`    message = ${luaFunction(printMessage(message, printer))},`] : []),
    "  },",
  ];
}

function printMessage(parts: readonly Term[], { any, run }: LuaPrinter): string {
  if (parts.some(isTemporal)) throw new CannotCarry("shows a time or a duration");
  const isText = (part: Term): boolean => part.is === "literal" && typeof part.value === "string";
  return parts.map((part) => (isText(part) ? any(part) : run("show", any(part)))).join(" .. ");
}
