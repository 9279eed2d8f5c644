import { localName } from "../safe-text.ts";
import { CannotCarry, constantText, type Form, type Item, type Term } from "../term.ts";
import { conditionFieldOf, readsStatusOfItem, typeOf } from "../term-facts.ts";
import { isLuaName, luaFunction, luaString } from "./lua-text.ts";
import { printCall } from "./print-call.ts";
import type { Printer } from "./printer.ts";
import { RUNTIME_NAMES } from "./runtime.ts";

/** Prints the terms of one policy, and notes what they need. */
export interface LuaPrinter extends Printer {
  /** The definitions of the variables that have been read, each after those that it reads. */
  readonly variables: ReadonlyMap<string, string>;
}

const GLOBALS = ["obj", "os", "type", "variables", "_ENV"];
const GIVEN: Readonly<Record<string, string>> = {
  self: "obj",
  now: "os.time()",
  kind: "obj.kind",
  apiVersion: "obj.apiVersion",
};

const local = (name: string): string =>
  localName(name, () => !isLuaName(name) || GLOBALS.includes(name) || RUNTIME_NAMES.includes(name));

const member = (name: string): string => (isLuaName(name) ? `.${name}` : `[${luaString(name)}]`);

/** `used` gathers the runtime's functions. `notesItems` is for a policy that goes through the conditions by itself. */
export function createLuaPrinter(used: Set<string>, notesItems = false): LuaPrinter {
  const variables = new Map<string, string>();

  function run(name: string, ...args: string[]): string {
    used.add(name);
    return `${name}(${args.join(", ")})`;
  }

  function value(term: Term): string {
    if (typeOf(term) === "optional") throw new CannotCarry("keeps an optional as a value, which Lua cannot tell apart");
    return any(term);
  }

  const test = (term: Term): string => (typeOf(term) === "bool" ? any(term) : run("truth", value(term)));

  function item({ value: term, optional }: Item): string {
    if (optional !== (typeOf(term) === "optional")) throw new CannotCarry("keeps an optional in a list or a map");
    if (term.is === "literal" && term.value === null) throw new CannotCarry("keeps null in a list or a map");
    return any(term);
  }

  function any(term: Term): string {
    switch (term.is) {
      case "literal":
        if (typeof term.value === "string") return luaString(term.value);
        return String(term.value ?? "nil").replace(/^-.*/, "($&)");
      case "given":
        return GIVEN[term.name] ?? term.name;
      case "typeName":
        throw new CannotCarry("uses a type other than in type(…) == name");
      case "local":
        return local(term.name);
      case "variable": {
        const name = `variables${member(term.name)}`;
        if (!variables.has(name)) variables.set(name, `${name} = ${luaFunction(any(term.value))}`);
        return `${name}()`;
      }
      case "related":
        return run("related");
      case "select":
        return path(term);
      case "has":
        return `(${run("get", any(term.operand), luaString(term.field))} ~= nil)`;
      case "list": {
        const items = term.items.map(item);
        return term.items.some(({ optional }) => optional) ? run("listOf", ...items) : `{${items.join(", ")}}`;
      }
      case "map":
        if (term.entries.some(({ key }) => constantText(key) === undefined)) {
          throw new CannotCarry("makes a map whose keys are not constant text");
        }
        return `{${term.entries.map((entry) => `[${value(entry.key)}] = ${item(entry)}`).join(", ")}}`;
      case "macro":
        return macro(term);
      case "call":
        return printCall(term, printer);
    }
  }

  /** The steps that are all optional, or all not, are one call. */
  function path(term: Form<"select">): string {
    if (!term.optional && conditionFieldOf(term)) return `${any(term.operand)}.${constantText(term.key)}`;
    const keys: string[] = [];
    let root: Term = term;
    let isNoted = false;
    while (root.is === "select" && root.optional === term.optional && !isNoted) {
      keys.unshift(value(root.key));
      isNoted = notesItems && readsStatusOfItem(root);
      root = root.operand;
    }
    const start = isNoted ? run("noted", any(root)) : any(root);
    if (!term.optional) return run("field", start, ...keys);
    // To the engine, even an optional step is an error if it starts from a computed value that has no fields.
    const isComputed = !["given", "select"].includes(root.is) && ["dyn", "optional"].includes(typeOf(root));
    return run("get", isComputed ? run("container", start, keys[0] as string) : start, ...keys);
  }

  function macro({ name, target, variable, args }: Form<"macro">): string {
    const [first, second] = args as [Term, Term?];
    const lambda = (body: string): string => luaFunction(body, local(variable));
    if (name === "bind") return `(${lambda(any(first))})(${any(target)})`;
    if (name === "optMap") return run("optMap", any(target), lambda(value(first)));
    if (name === "optFlatMap") return run("optMap", any(target), lambda(item({ value: first, optional: true })));
    const passing = (): string => run("filter", value(target), lambda(test(first)));
    if (name === "map") return run("map", second ? passing() : value(target), lambda(value(second ?? first)));
    return name === "exists_one" ? `(#${passing()} == 1)` : run(name, value(target), lambda(test(first)));
  }

  const printer = { any, value, test, run, variables };
  return printer;
}
