import { type Diagnostic, type JsonMap, mistake, suggest, type Whereabouts } from "@kready/basics";
import type { GateParam } from "../model/documents.ts";
import type { GateOptions } from "../model/gate-plan.ts";

const EXPECTED = { string: "a string", int: "a whole number", bool: "true or false", list: "a list of strings" };

/** Gives each param its typed value. A secret's value never appears in a diagnostic. */
export function resolveParams(
  params: ReadonlyMap<string, GateParam>,
  { values = {}, env = {} }: Pick<GateOptions, "values" | "env">,
): { values: JsonMap; diagnostics: Diagnostic[] } {
  const valid = Array.from(params, ([name, { type }]) => `${name} (${type})`).join(", ") || "none";
  const diagnostics: Diagnostic[] = [];
  const report = (code: string, message: string, place: Whereabouts): number =>
    diagnostics.push(mistake(code, `${message}. The params are: ${valid}`, place));
  for (const name of Object.keys(values).filter((each) => !params.has(each))) {
    const advice = suggest(name, params.keys()).replace(/\?$/, "");
    report("bad-param", `the gate has no param "${name}"${advice}`, { param: name });
  }
  const resolved = Array.from(params, ([name, param]): [string, unknown] => {
    const passed = Object.hasOwn(values, name) ? values[name] : undefined;
    // A value that was left empty is a mistake, and no wish for the default.
    const given = passed !== undefined ? passed : (param.env && env[param.env]) || param.default;
    const value = given === undefined ? undefined : convert(given, param);
    if (given === undefined) {
      const ways = `give --set ${name}=VALUE${param.env ? `, or set ${param.env}` : ""}`;
      report("missing-param", `param "${name}" needs a value: ${ways}`, { param: name, variable: param.env });
    } else if (value === undefined) {
      const expected = param.enum ? `one of ${param.enum.join(", ")}` : EXPECTED[param.type];
      const found = param.secret ? "" : `, not ${JSON.stringify(given)}`;
      report("bad-param", `param "${name}" must be ${expected}${found}`, { param: name });
    }
    return [name, value];
  });
  return { values: Object.fromEntries(resolved), diagnostics };
}

/** A value as the param's type, or `undefined` when it is not one. */
export function convert(given: unknown, param: GateParam): unknown {
  if (param.type === "list") return toList(given);
  if (typeof given === "object") return undefined;
  const text = String(given);
  if (param.type === "int") return /^[-+]?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined;
  if (param.type === "bool") return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : undefined;
  return (param.enum?.includes(text) ?? true) ? text : undefined;
}

/** A list of strings, from a list of scalars or from text with commas. */
export function toList(given: unknown): string[] | undefined {
  if (Array.isArray(given)) return given.some((item) => typeof item === "object") ? undefined : given.map(String);
  if (typeof given === "object") return undefined;
  return String(given)
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);
}
