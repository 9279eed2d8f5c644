import { CannotCarry, constantText, type Form, isCall, isLiteral, type Term, type Type } from "../term.ts";
import { CONDITION_FUNCTIONS, isEmptyRelated, mayFail, typeOf } from "../term-facts.ts";
import { luaPatterns } from "./lua-patterns.ts";
import { luaFunction, luaString } from "./lua-text.ts";
import type { Printer } from "./printer.ts";

type Call = Form<"call">;

/** The functions that the runtime has as they are, by their name and number of arguments. */
const DIRECT: Readonly<Record<string, string>> = {
  "@in/2": "isIn",
  "contains/2": "contains",
  "startsWith/2": "startsWith",
  "endsWith/2": "endsWith",
  "lowerAscii/1": "lowerAscii",
  "upperAscii/1": "upperAscii",
  "trim/1": "trim",
  "join/1": "join",
  "join/2": "join",
  "last/1": "last",
  "timestamp/1": "timestamp",
  "duration/1": "duration",
  "sets.contains/2": "includes",
  "sets.equivalent/2": "equivalent",
  "sets.intersects/2": "intersects",
};
const CONVERSIONS: Readonly<Record<string, string>> = { int: "toInt", double: "toDouble", string: "toText" };
const TYPE_TESTS: Readonly<Record<string, string>> = { list: "isList", map: "isMap", int: "isInt", double: "isDouble" };
const LUA_TYPES: Readonly<Record<string, string>> = { string: "string", bool: "boolean", null_type: "nil" };
const SCALARS: readonly Type[] = ["bool", "int", "double", "string", "time", "duration"];

/** Whether a term is a time or a duration, which in Lua is only a number. */
export const isTemporal = (term: Term): boolean => ["time", "duration"].includes(typeOf(term));

/** A call or an operator as Lua. */
export function printCall(term: Call, printer: Printer): string {
  const { any, value, test, run } = printer;
  const { name, args } = term;
  const [first, second, third] = args as [Term, Term, Term];
  const direct = DIRECT[`${name}/${args.length}`];
  if (direct) return run(direct, ...args.map(value));
  if (CONDITION_FUNCTIONS.includes(name)) {
    return args.length === 1 ? run(name, value(first)) : run(name, value(second), `${any(first)} or {}`);
  }
  switch (name) {
    case "_&&_":
    case "_||_": {
      const tests = args.map(test);
      // Lua stops at an error, where a later operand could still decide.
      if (!args.slice(0, -1).some(mayFail)) return `(${tests.join(name === "_&&_" ? " and " : " or ")})`;
      return run(name === "_&&_" ? "allOf" : "anyOf", ...tests.map((each) => luaFunction(each)));
    }
    case "!_":
      return `(not ${test(first)})`;
    case "_?_:_": {
      const print = typeOf(term) === "optional" ? any : value;
      const isNeverFalse = !["bool", "dyn", "optional"].includes(typeOf(second));
      if (isNeverFalse) return `(${test(first)} and ${print(second)} or ${print(third)})`;
      return `(function() if ${test(first)} then return ${print(second)} end return ${print(third)} end)()`;
    }
    case "_==_":
    case "_!=_":
      return printEquality(term, printer);
    case "_<_":
    case "_<=_":
    case "_>_":
    case "_>=_":
      if (isTemporal(first) !== isTemporal(second))
        throw new CannotCarry("compares a time with a value of unknown type");
      return `(${printSide(first, second, printer)} ${name.slice(1, -1)} ${printSide(second, first, printer)})`;
    case "-_":
      return `(-${run("expect", '"number"', value(first))})`;
    case "_+_":
    case "_-_":
    case "_*_":
    case "_/_":
    case "_%_":
      return printArithmetic(term, printer);
    case "or":
    case "orValue": {
      const fallback = name === "or" ? any(second) : value(second);
      const isConstant = second.is === "literal" || fallback === "{}";
      return run("orElse", any(first), isConstant ? fallback : luaFunction(fallback));
    }
    case "hasValue":
      return `(${any(first)} ~= nil)`;
    case "value":
      return run("present", any(first));
    case "optional.of":
    case "dyn":
      return value(first);
    case "optional.none":
      return "nil";
    case "first":
      return `${run("asList", value(first))}[1]`;
    case "firstOf":
      return run("firstOf", ...args.map(any));
    case "size":
      return run(["list", "map"].includes(typeOf(first)) ? "count" : "size", value(first));
    case "int":
    case "double":
    case "string":
      if (isTemporal(first)) throw new CannotCarry("converts a time or a duration");
      return run(CONVERSIONS[name] as string, value(first));
    case "matches":
      return run("matchesAny", value(first), printPatterns(second, printer));
    case "format":
      return printFormat(first, second, printer);
  }
  const hasSeparator = (name === "split" && args.length === 2) || (name === "replace" && args.length === 3);
  if (hasSeparator && constantText(second)) return run(name, ...args.map(value));
  if (name === "worstOf" && isEmptyRelated(first)) return `(${value(first)} and "")`;
  if (name === "countOf" && isEmptyRelated(first)) return `(${value(first)} and 0)`;
  throw new CannotCarry(`uses ${name}() in a way that the Lua export lacks`);
}

/** One side of a comparison. Whether text is empty can be told without the open libraries. */
function printSide(side: Term, other: Term, { value, run }: Printer): string {
  return isCall(side, "size") && isLiteral(other, 0n) ? run("count", value(side.args[0] as Term)) : value(side);
}

function printEquality({ name, args }: Call, printer: Printer): string {
  const { any, value, run } = printer;
  const [left, right] = args as [Term, Term];
  const signed = (test: string): string => (name === "_==_" ? test : `(not ${test})`);
  const sign = name === "_==_" ? "==" : "~=";
  if (isCall(left, "type") && right.is === "typeName") {
    const subject = value(left.args[0] as Term);
    const [test, luaType] = [TYPE_TESTS[right.name], LUA_TYPES[right.name]];
    if (test) return signed(run(test, subject));
    if (luaType) return `(type(${subject}) ${sign} "${luaType}")`;
  }
  if (args.every((arg) => typeOf(arg) === "optional")) return signed(run("equal", any(left), any(right)));
  if (!args.some((arg) => SCALARS.includes(typeOf(arg)))) return signed(run("equal", value(left), value(right)));
  return `(${printSide(left, right, printer)} ${sign} ${printSide(right, left, printer)})`;
}

/** CEL mixes no types in arithmetic, where Lua would take text for a number. */
function printArithmetic(term: Call, { value, run }: Printer): string {
  const sign = term.name.slice(1, -1);
  const type = typeOf(term);
  if (term.args.some(isTemporal)) {
    if (term.args.every(isTemporal) && "+-".includes(sign)) return `(${term.args.map(value).join(` ${sign} `)})`;
    throw new CannotCarry("calculates with a time and a value of unknown type");
  }
  function checked(arg: Term): string {
    if (typeOf(arg) === type) return value(arg);
    if (typeOf(arg) !== "dyn") throw new CannotCarry(`applies ${sign} to values of two types`);
    return type === "string"
      ? run("expect", '"string"', value(arg))
      : run(type === "int" ? "whole" : "fraction", value(arg));
  }
  if (type === "string" && sign === "+") return `(${term.args.map(checked).join(" .. ")})`;
  if (type === "int" && "/%".includes(sign))
    return run(sign === "/" ? "divide" : "remainder", ...term.args.map(checked));
  if (type === "int" || (type === "double" && sign !== "%")) return `(${term.args.map(checked).join(` ${sign} `)})`;
  if (sign === "+") return run("add", ...term.args.map(value));
  if ("-*".includes(sign)) return run("calculate", ...term.args.map(value), luaFunction(`a ${sign} b`, "a, b"));
  throw new CannotCarry("divides values that may be ints or doubles; put one in int() or double()");
}

function printPatterns(pattern: Term, printer: Printer): string {
  if (isCall(pattern, "_?_:_")) {
    const [test, yes, no] = pattern.args as [Term, Term, Term];
    return `(${printer.test(test)} and ${printPatterns(yes, printer)} or ${printPatterns(no, printer)})`;
  }
  const source = constantText(pattern);
  if (source === undefined) throw new CannotCarry("matches a pattern that is not constant");
  return `{${luaPatterns(source).map(luaString).join(", ")}}`;
}

function printFormat(format: Term, values: Term, { value, run }: Printer): string {
  const pieces = constantText(format)?.split(/(%.?)/) ?? ["%"];
  const left = values.is === "list" ? values.items.map((item) => item.value) : [];
  const printed = pieces.filter(Boolean).map((piece) => {
    if (!piece.startsWith("%") || piece === "%%") return luaString(piece.replace("%%", "%"));
    const next = left.shift();
    if (!next || isTemporal(next) || !["%s", "%d"].includes(piece)) {
      throw new CannotCarry("uses format() with more than constant text, %s and %d");
    }
    return run("toText", piece === "%d" ? run("whole", value(next)) : value(next));
  });
  return `(${printed.join(" .. ") || '""'})`;
}
