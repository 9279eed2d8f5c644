import type { TerraformInput } from "../../src/model/terraform-inputs.ts";

const TYPES: Readonly<Record<TerraformInput["type"], string>> = {
  switch: "bool",
  text: "string",
  duration: "string",
  path: "string",
  count: "number",
  list: "list(string)",
  paths: "list(string)",
  texts: "any",
  params: "any",
};

const ROLES = ["subject", "tuning", "connection"] as const;

/** A Go duration without its sign. */
const DURATION = "(0|(([0-9]+[.]?[0-9]*|[.][0-9]+)([nuµμm]?s|m|h))+)";

/** The text of `terraform/inputs.tf`: a variable for each input, a local map of them for each role, and which are credentials. */
export function moduleInputs(inputs: readonly TerraformInput[]): string {
  // The query has a key for each param, so `query.tf` takes those apart itself.
  const whole = inputs.filter(({ type }) => type !== "params");
  const maps = ROLES.map((role) => {
    const entries = whole.filter((input) => input.role === role).map(({ key }): Pair => [nameOf(key), `var.${key}`]);
    return block(`${role} =`, aligned(entries));
  });
  const credentials = whole.filter(({ secret }) => secret).map(({ key }) => quoted(key));
  const locals = [...maps, `credentials = [${credentials.join(", ")}]`];
  const head = "# Made from the table of options by `npm run generate`.";
  return `${[head, block("locals", locals.join("\n\n")), ...inputs.map(variableOf)].join("\n\n")}\n`;
}

type Pair = readonly [name: string, value: string];

function variableOf(input: TerraformInput): string {
  const { key, type, help, secret } = input;
  const description = type === "texts" ? `${help}; one text or a list` : help;
  const pairs: Pair[] = [
    ["description", quoted(description)],
    ["type", TYPES[type]],
    ["default", type === "params" ? "{}" : "null"],
  ];
  if (type === "params") pairs.push(["nullable", "false"]);
  else if (secret) pairs.push(["sensitive", "true"]);
  return block(`variable "${key}"`, aligned(pairs) + (type === "duration" ? `\n\n${durationRule(input)}` : ""));
}

/** As for kubectl, only the timeout may be negative. */
function durationRule({ key, option }: TerraformInput): string {
  const pattern = `^(${option === "timeout" ? "[-+]" : "[+]"}?${DURATION})?$`;
  const pairs: Pair[] = [
    ["condition", `var.${key} == null || can(regex("${pattern}", trimspace(var.${key})))`],
    ["error_message", quoted(`The value of ${key} must be a duration with a unit, such as 90s or 5m.`)],
  ];
  return block("validation", aligned(pairs));
}

function block(head: string, body: string): string {
  return `${head} {\n${body.replace(/^(?=.)/gm, "  ")}\n}`;
}

/** As `terraform fmt` has them. */
function aligned(pairs: readonly Pair[]): string {
  const width = Math.max(...pairs.map(([name]) => name.length));
  return pairs.map(([name, value]) => `${name.padEnd(width)} = ${value}`).join("\n");
}

/** At the start of a map, a bare `for` would begin a loop. */
function nameOf(key: string): string {
  return key === "for" ? quoted(key) : key;
}

/** A string with no template in it. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/([$%])\{/g, "$1$1{");
}
