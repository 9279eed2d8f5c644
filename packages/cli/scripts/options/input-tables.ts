import { longFlagOf } from "../../src/model/option-table.ts";
import type { TerraformInput } from "../../src/model/terraform-inputs.ts";

const START = "<!-- From here on, made by `npm run options`. -->";
const END = "<!-- Up to here. -->";

const HEADINGS: Readonly<Record<TerraformInput["role"], string>> = {
  subject: "What to wait for",
  tuning: "How to wait",
  connection: "The connection",
};

const TYPES: Readonly<Record<TerraformInput["type"], string>> = {
  switch: "bool",
  text: "string",
  duration: "duration",
  path: "string",
  count: "number",
  list: "list",
  paths: "list",
  texts: "string or list",
  params: "map",
};

/** `docs/terraform.md` with its tables of inputs written anew. Throws if the page has lost their place. */
export function withInputTables(page: string, inputs: readonly TerraformInput[]): string {
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`the page needs the lines ${START} and ${END}`);
  const sections = Object.entries(HEADINGS).map(([role, heading]) => {
    const rows = inputs.filter((input) => input.role === role).map(rowOf);
    return `### ${heading}\n\n${table(["Input", "Type", "Flag", "Meaning"], rows)}`;
  });
  return [page.slice(0, start) + START, ...sections, page.slice(end)].join("\n\n");
}

function rowOf({ key, type, flag, option, help }: TerraformInput): string[] {
  return [`\`${key}\``, TYPES[type], flag ? `\`${longFlagOf(option)}\`` : "", help.replace(/[|*<]/g, "\\$&")];
}

/** Its columns are padded as the formatter pads them. */
function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  return [head, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${widths.map((width, column) => row[column]?.padEnd(width)).join(" | ")} |`)
    .join("\n");
}
