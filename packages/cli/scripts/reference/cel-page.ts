import { MACROS } from "../../../engine/src/expression/expand-call.ts";
import { type Signature, signatures } from "../../../engine/src/expression/functions.ts";
import { CHECK_VARIABLES, OBJECT_FUNCTIONS } from "../../../engine/src/expression/vocabulary.ts";
import { STAGES } from "../../src/probes/talos/talos-api.ts";
import {
  type Declared,
  declarationOf,
  declarationsIn,
  meaningOf,
  membersOf,
  PACKAGES,
  parseSource,
} from "./doc-comments.ts";
import { codes, page, table } from "./markdown.ts";

const VOCABULARY = "engine/src/expression/vocabulary.ts";
const LIBRARIES = ["strings", "regex", "lists", "quantity", "semver", "url", "network"];

const rowOf = (each: Declared): string[] => [codes([each.name]), meaningOf(each)];
const listed = (path: string, name: string): Declared[] => membersOf(declarationOf(path, name));
const callOf = ({ name, count, method }: Signature): string =>
  `${method ? "." : ""}${name}(${Array(count).fill("_").join(", ")})`;
const callsOf = (all: readonly Signature[]): string[] => [...new Set(all.map(callOf))];

/** Every variable and function that an expression can name. */
export async function celPage(): Promise<string> {
  const functions = listed(VOCABULARY, "OBJECT_FUNCTIONS").map((each) => {
    const counts: readonly number[] = OBJECT_FUNCTIONS[each.name as keyof typeof OBJECT_FUNCTIONS];
    return [codes([each.name]), counts.join(", "), meaningOf(each)];
  });
  return page(
    "The variables and functions of CEL",
    `[the vocabulary](../../packages/${VOCABULARY}) and the libraries`,
    [
      "[CEL](cel.md) says how to use them.",
      "## Variables of a policy",
      table(["Name", "Value"], listed(VOCABULARY, "OBJECT_VARIABLES").map(rowOf)),
      "## Variables of a check",
      table(["Type", "Name", "Value"], checkVariables()),
      "### A Talos node",
      table(["Field", "Value"], listed("cli/src/probes/talos/read-node.ts", "NodeState").map(rowOf)),
      `The stages are ${codes(STAGES)}.`,
      "## Functions of kready",
      table(["Function", "Arguments", "Gives"], functions),
      "## Libraries",
      "A call that begins with a dot is a method, and `_` is an argument.",
      table(["Library", "Calls"], await libraries()),
    ],
  );
}

/** A variable that two types have is described at the first. */
function checkVariables(): string[][] {
  const all = listed(VOCABULARY, "CHECK_VARIABLES").flatMap(membersOf);
  return all
    .filter((each) => all.find(({ name }) => name === each.name) === each)
    .map((each) => {
      const types = Object.entries<readonly string[]>(CHECK_VARIABLES).filter(([, names]) => names.includes(each.name));
      return [codes(types.map(([type]) => type)), ...rowOf(each)];
    });
}

/** Each library under the first sentence of its comment. What is in none of them is in the last row. */
async function libraries(): Promise<string[][]> {
  const rest = new Set(callsOf(signatures().filter(({ name }) => /^[a-z]/.test(name))));
  const rows: string[][] = [];
  for (const file of LIBRARIES) {
    const path = `engine/src/expression/library/${file}.ts`;
    const library = declarationsIn(parseSource(path)).find(({ name }) => /library$/i.test(name)) as Declared;
    const exported = (await import(new URL(path, PACKAGES).href))[library.name];
    const calls = callsOf(typeof exported === "function" ? exported() : exported);
    for (const call of calls) rest.delete(call);
    rows.push([meaningOf(library).replace(/\. .*/, "."), codes(calls)]);
  }
  const macrosWith = (form: "afterOne" | "afterTwo"): string =>
    codes([...MACROS].flatMap(([name, forms]) => (forms[form] ? name : [])));
  return [
    ...rows,
    ["Macros with one variable.", macrosWith("afterOne")],
    ["Macros with an index or key, and then its value.", macrosWith("afterTwo")],
    ["Standard CEL, optionals and the rest.", codes([...rest].sort())],
  ];
}
