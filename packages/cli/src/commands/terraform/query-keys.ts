import { DECLARATIONS, longFlagOf, type OPTIONS, type OptionName, type OptionType } from "../../model/option-table.ts";

type Keyed = Exclude<Extract<(typeof OPTIONS)[OptionName], { key: string }>, { type: "params" }>;

/** A key of a query, but for `set.NAME`. */
export type QueryKey = Keyed["key"];

/** The type of each key's value. A `path` may start with `~`, and so may each of `paths`. */
export const QUERY_KEYS = Object.fromEntries(
  DECLARATIONS.flatMap(([, { key, type }]) => (key && type !== "params" ? [[key, type]] : [])),
) as Readonly<Record<QueryKey, Exclude<OptionType, "params">>>;

interface Values {
  switch: boolean;
  count: number;
  list: readonly string[];
  texts: readonly string[];
  paths: readonly string[];
}

/** A query with its values typed. What was empty or null is absent. */
export type Query = {
  readonly [Each in Keyed as Each["key"]]?: Each["type"] extends keyof Values ? Values[Each["type"]] : string;
} & { readonly set: Readonly<Record<string, string | readonly string[]>> };

const spelled = (name: string): string => name.replaceAll("-", "_");

/** What kready's flags and other providers call the keys. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ...DECLARATIONS.flatMap(([name, { key, flag }]) =>
    key && flag ? [[spelled(longFlagOf(name).slice(2)), key] as const] : [],
  ),
  ["endpoint", "host"],
  ["ca_certificate", "cluster_ca_certificate"],
  ["config_path", "kubeconfig"],
  ["config_context", "context"],
  ["wait", "no_wait"],
  ["set", "set.NAME"],
]);

/** The key that a flag's or another provider's name stands for, if any. */
export function keyNamed(name: string): string | undefined {
  return Object.hasOwn(QUERY_KEYS, spelled(name)) ? spelled(name) : OTHER_NAMES.get(spelled(name));
}

/** The library's name for a key. */
export function optionOfKey(key: string): OptionName | undefined {
  return DECLARATIONS.find(([, declaration]) => declaration.key === key)?.[0];
}

function keyOfShortFlag(letter: string): string | undefined {
  return DECLARATIONS.find(([, { flag }]) => flag?.startsWith(`-${letter},`))?.[1].key;
}

/** Advice that was written for the command line, with each flag as the key that replaces it. */
export function inQueryTerms(message: string): string {
  return message
    .replace(/(?<=^say what to wait for: ).*/, (forms) =>
      forms.replace("TYPE/NAME", "`targets`").replace(/ [A-Z]+,/g, ","),
    )
    .replace(/--set (\w+)=VALUE/g, "set.$1")
    .replace(/--(kubeconfig|talosconfig) or (?:set )?[A-Z]+/, "`$1` or `$1_raw`")
    .replace(/(?<![^ (])(?:--([a-z-]+)|-([Afklnp]))(?![\w-])/g, (flag, long, short) => {
      const key = long ? keyNamed(long) : keyOfShortFlag(short);
      return key ? `\`${key}\`` : flag;
    });
}
