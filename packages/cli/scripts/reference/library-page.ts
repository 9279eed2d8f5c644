import ts from "typescript";
import { OPTIONS, type OptionDeclaration } from "../../src/model/option-table.ts";
import { type Declared, declarationOf, declarationsIn, meaningOf, membersOf, parseSource } from "./doc-comments.ts";
import { codes, page, plain, table } from "./markdown.ts";

/** The types that a caller fills in or calls, by their files under `engine/src`. */
const ENGINE_TYPES = {
  "policy/create-judge.ts": ["EngineOptions"],
  "model/verdict.ts": ["Engine", "EvaluateOptions"],
  "model/gate-plan.ts": ["GateOptions"],
  "authoring/export/export-policies.ts": ["ExportOptions", "PolicyExport"],
  "model/wait.ts": ["WaitOptions", "WaitLoop", "WaitStep"],
  "model/target.ts": ["PassRules"],
  "model/demand.ts": ["WaitEvent"],
  "model/probe.ts": ["ProbeResult"],
};
const OPTION_TYPES = {
  "options.ts": ["CheckOptions", "WaitOptions", "VerifyOptions"],
  "connection-options.ts": ["ConnectionOptions"],
};

const rowOf = (each: Declared): string[] => [codes([each.name]), meaningOf(each)];
const typesIn = (folder: string, files: Record<string, string[]>): Declared[] =>
  Object.entries(files).flatMap(([file, names]) => names.map((name) => declarationOf(`${folder}/${file}`, name)));

/** The library's functions, their options, and the protocol of the loop. */
export function libraryPage(): string {
  const demands = membersOf(declarationOf("engine/src/model/demand.ts", "Demand")).map(({ name }) =>
    declarationOf("engine/src/model/demand.ts", name),
  );
  return page("The library's functions and options", "the doc comments of what it exports", [
    "[The library](library.md) says how they work together.",
    "## kready",
    table(["Export", "Meaning"], exportsOf("cli/src/index.ts").map(rowOf)),
    ...typesIn("cli/src/model", OPTION_TYPES).flatMap((type) => [
      ...headingOf(type),
      table(["Option", "Flag", "Meaning"], membersOf(type).map(optionRow)),
    ]),
    "## kready/engine",
    table(["Export", "Meaning"], exportsOf("engine/src/index.ts").map(rowOf)),
    ...typesIn("engine/src", ENGINE_TYPES).flatMap((type) => [
      ...headingOf(type),
      table(["Name", "Meaning"], membersOf(type).map(rowOf)),
    ]),
    "### Demand",
    table(["Type", "Meaning"], demands.map(rowOf)),
  ]);
}

function headingOf(type: Declared): string[] {
  const bases = ts.isInterfaceDeclaration(type.node) ? type.node.heritageClauses?.[0]?.types : undefined;
  const more = bases ? ` It has the fields of ${codes(bases.map((base) => base.getText()))} too.` : "";
  return [`### ${type.name}`, meaningOf(type) + more];
}

/** An option with no comment of its own has the help of its flag. */
function optionRow(option: Declared): string[] {
  const { flag, help }: Partial<OptionDeclaration> = OPTIONS[option.name as keyof typeof OPTIONS] ?? {};
  const doc = option.doc || plain(help);
  return [codes([option.name]), codes(flag?.match(/--[\w-]+/) ?? []), meaningOf({ ...option, doc })];
}

/** The values that an entry point exports: its own, and those that it passes on from another file. */
function exportsOf(path: string): Declared[] {
  const source = parseSource(path);
  const fileOf = (name: string): string => {
    const [, file = ""] = new RegExp(`\\b${name}\\b[^;]* from "\\.(.*)"`).exec(source.text) ?? [];
    return path.replace("/index.ts", file);
  };
  const own = declarationsIn(source).filter(({ name }) =>
    new RegExp(`^export (async )?\\w+ ${name}\\b`, "m").test(source.text),
  );
  const passedOn = source.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ isTypeOnly, exportClause }) =>
      !isTypeOnly && exportClause && ts.isNamedExports(exportClause) ? exportClause.elements : [],
    )
    .map(({ name }) => declarationOf(fileOf(name.text), name.text));
  return [...own, ...passedOn];
}
