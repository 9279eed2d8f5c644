import { cached } from "@kready/basics";
import { UNSEEN } from "../safe-text.ts";
import { type Form, type Item, isCall, type Term } from "../term.ts";
import { typeOf } from "../term-facts.ts";

/** The operators, from the one that binds least. */
const LEVELS = ["_?_:_", "_||_", "_&&_", "_==_ _!=_ _<_ _<=_ _>_ _>=_ @in", "_+_ _-_", "_*_ _/_ _%_", "!_ -_"];
const RESERVED =
  "true false null in as break const continue else for function if import let loop package namespace return var void while";
const WIDTH = 100;

/** Whether a word can stand as a name in CEL. */
export const isName = (word: string): boolean => /^[A-Za-z_]\w*$/.test(word) && !RESERVED.split(" ").includes(word);

/** A term as CEL, over several lines where one would be too long. It must hold nothing that only kready knows. */
export function layOutCel(root: Term): string {
  const lines = new Map<Term, string>();
  const onOneLine = (term: Term): string => cached(lines, term, () => print(term, onOneLine));
  function layOut(term: Term, indent: string): string {
    if (onOneLine(term).length <= WIDTH) return onOneLine(term);
    const breaks = term.is === "macro" || term.is === "map" || isCall(term, "_?_:_", "_&&_", "_||_");
    const deeper = breaks ? `${indent}  ` : indent;
    return print(
      term,
      (part) => layOut(part, term.is === "macro" && part === term.target ? indent : deeper),
      `\n${deeper}`,
    );
  }
  return layOut(root, "");
}

function levelOf(term: Term): number {
  if (term.is === "literal" && /^-/.test(printLiteral(term))) return LEVELS.length - 1;
  const level = term.is === "call" ? LEVELS.findIndex((names) => names.split(" ").includes(term.name)) : -1;
  return level < 0 ? LEVELS.length : level;
}

/** `gap` stands wherever a line may break. */
function print(term: Term, inner: (part: Term) => string, gap = " "): string {
  const atLeast = (level: number, part: Term): string => (levelOf(part) < level ? `(${inner(part)})` : inner(part));
  const receiver = (part: Term): string => atLeast(LEVELS.length, part);
  switch (term.is) {
    case "literal":
      return printLiteral(term);
    case "select": {
      const { operand, key } = term;
      const mark = term.optional ? "?" : "";
      const isField = key.is === "literal" && typeof key.value === "string" && isName(key.value);
      return receiver(operand) + (isField ? `.${mark}${key.value}` : `[${mark}${inner(key)}]`);
    }
    case "has":
      return `has(${receiver(term.operand)}.${term.field})`;
    case "list":
      return `[${alike(term.items)
        .map(({ value, optional }) => (optional ? "?" : "") + inner(value))
        .join(", ")}]`;
    case "map": {
      const entries = alike(term.entries).map(
        ({ key, value, optional }) => `${optional ? "?" : ""}${atLeast(1, key)}: ${inner(value)}`,
      );
      return `{${entries.join(`,${gap}`)}}`;
    }
    case "macro":
      return `${receiver(term.target)}.${term.name}(${term.variable},${gap}${term.args.map(inner).join(`,${gap}`)})`;
    case "call": {
      const level = levelOf(term);
      const [first, second, third] = term.args as [Term, Term, Term];
      if (level === LEVELS.length) {
        const args = term.args.slice(term.method ? 1 : 0).map(inner);
        return `${term.method ? `${receiver(first)}.` : ""}${term.name}(${args.join(", ")})`;
      }
      if (level === 0) return `${atLeast(1, first)}${gap}? ${atLeast(1, second)}${gap}: ${inner(third)}`;
      const sign = term.name.replace(/[_@]/g, "");
      if (term.args.length === 1) return sign + receiver(first);
      const isLogic = isCall(term, "_&&_", "_||_");
      const chainsLeft = isLogic || !isCall(term, ...(LEVELS[3] as string).split(" "));
      const operands = term.args.map((arg, index) => atLeast(index === 0 && chainsLeft ? level : level + 1, arg));
      return operands.join(`${isLogic ? gap : " "}${sign} `);
    }
    default:
      return term.name;
  }
}

/** Flux's CEL is set up for literals whose values have one type. */
function alike<T extends Item>(items: readonly T[]): readonly T[] {
  const types = new Set(items.map(({ value }) => typeOf(value)));
  const [type = ""] = types;
  const arePlain = types.size === 1 && ["string", "int", "double", "bool"].includes(type);
  const areSure = items.every(({ value }) => value.is === "literal");
  if (items.length < 2 || (arePlain && areSure)) return items;
  const dyn = (value: Term): Term => ({ is: "call", name: "dyn", method: false, args: [value] });
  return items.map((item) => (item.optional ? item : { ...item, value: dyn(item.value) }));
}

function printLiteral({ value }: Form<"literal">): string {
  if (typeof value === "number") return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
  if (typeof value !== "string") return String(value);
  const code = (character: string): string =>
    `\\U${(character.codePointAt(0) as number).toString(16).padStart(8, "0")}`;
  // Flux expands a `${` in what it applies, which may be this very Kustomization.
  return `'${value
    .replace(/['\\]/g, "\\$&")
    .replace(UNSEEN, code)
    .replace(/\$(?=\{)/g, "\\x24")}'`;
}
