import { LIMITS } from "@kready/basics";
import { childrenOf, type MapEntry, type Node, type Shape, SyntaxProblem } from "./ast.ts";
import { expandCall } from "./expand-call.ts";
import { nextToken, type Token } from "./tokenize.ts";

const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  ["||", "&&", "== != < <= > >= in", "+ -", "* / %"].flatMap((row, level) =>
    row.split(" ").map((operator) => [operator, level + 1] as const),
  ),
);
const CONSTANTS: ReadonlyMap<string, boolean | null> = new Map([
  ["true", true],
  ["false", false],
  ["null", null],
]);
const HINTS: ReadonlyMap<string, string> = new Map([
  ["and", '; write "&&"'],
  ["or", '; write "||"'],
]);
const TOO_DEEP = `the expression is nested deeper than the limit of ${LIMITS.expressionDepth} levels`;

/** Parses a whole CEL expression. Throws a `SyntaxProblem`. */
export function parse(source: string): Node {
  return parseUntil(source, 0, "").node;
}

/** Parses the expression that starts at `from` and ends at the symbol `closer`, or at the end for "". */
export function parseUntil(source: string, from: number, closer: string): { node: Node; end: number } {
  if (source.length > LIMITS.expressionSize) {
    throw new SyntaxProblem(`the expression is longer than the limit of ${LIMITS.expressionSize} characters`, 0);
  }
  const parser = new Parser(source, from);
  const node = parser.expression();
  if (parser.token.text !== closer) throw parser.unexpected(closer ? `"${closer}"` : "an operator");
  checkDepth(node, 0);
  return { node, end: parser.token.end };
}

/** Chains such as `a + b + c` are deep without any recursion in the parser. */
function checkDepth(node: Node, depth: number): void {
  if (depth > LIMITS.expressionDepth) throw new SyntaxProblem(TOO_DEEP, node.at);
  for (const child of childrenOf(node)) checkDepth(child, depth + 1);
}

class Parser {
  token: Token;
  private readonly source: string;
  private previousEnd: number;
  private depth = 0;

  constructor(source: string, from: number) {
    this.source = source;
    this.previousEnd = from;
    this.token = nextToken(source, from);
  }

  expression(): Node {
    if (++this.depth > LIMITS.expressionDepth) throw new SyntaxProblem(TOO_DEEP, this.token.start);
    let node = this.binary(1);
    const at = this.token.start;
    if (this.take("?")) {
      const whenTrue = this.binary(1);
      this.expect(":");
      node = this.node({ type: "call", name: "_?_:_", args: [node, whenTrue, this.expression()] }, node.start, at);
    }
    this.depth--;
    return node;
  }

  unexpected(wanted: string): SyntaxProblem {
    const { type, text, start } = this.token;
    if (type === "end") return new SyntaxProblem(`expected ${wanted}, but the expression ends`, this.previousEnd);
    const found = JSON.stringify(text.slice(0, 40));
    return new SyntaxProblem(`expected ${wanted}, but found ${found}${HINTS.get(text) ?? ""}`, start);
  }

  private binary(least: number): Node {
    let left = this.unary();
    for (;;) {
      const { text, start } = this.token;
      const level = PRECEDENCE.get(text) ?? 0;
      if (level < least) return left;
      this.advance();
      const name = text === "in" ? "@in" : `_${text}_`;
      const right = this.binary(level + 1);
      // Flat, so that a long list of alternatives is not a deep tree.
      const before = level <= 2 && left.type === "call" && left.name === name ? left.args : [left];
      left = this.node({ type: "call", name, args: [...before, right] }, left.start, start);
    }
  }

  private unary(): Node {
    const operators: Token[] = [];
    while (this.sees("!") || this.sees("-")) operators.push(this.advance());
    const { value, unsigned } = this.token;
    const signed = operators.at(-1)?.text === "-" && typeof value === "bigint" && !unsigned;
    let node = this.member(signed ? this.literal(operators.pop()) : this.primary());
    for (const { text, start } of operators.reverse()) {
      node = this.node({ type: "call", name: `${text}_`, args: [node] }, start, start);
    }
    return node;
  }

  private member(first: Node): Node {
    let operand = first;
    for (;;) {
      if (this.take(".")) operand = this.selection(operand);
      else if (this.take("[")) {
        const optional = this.take("?");
        const index = this.expression();
        this.expect("]");
        operand = this.node({ type: "index", operand, index, optional }, operand.start, index.start);
      } else return operand;
    }
  }

  private selection(operand: Node): Node {
    const optional = this.take("?");
    if (this.token.type !== "name" && this.token.type !== "quoted") throw this.unexpected("a field name");
    const { text, start } = this.advance();
    const shape: Shape =
      !optional && this.take("(")
        ? expandCall({ type: "call", name: text, target: operand, args: this.arguments() }, start)
        : { type: "select", operand, field: text, optional };
    return this.node(shape, operand.start, start);
  }

  private primary(): Node {
    const { start } = this.token;
    if (this.token.type === "literal") return this.literal();
    if (this.take("(")) {
      const inner = this.expression();
      this.expect(")");
      return { ...inner, start, end: this.previousEnd };
    }
    if (this.take("[")) {
      const items = this.sequence("]", () => ({ optional: this.take("?"), value: this.expression() }));
      return this.node({ type: "list", items }, start, start);
    }
    if (this.take("{"))
      return this.node({ type: "map", entries: this.sequence("}", () => this.entry()) }, start, start);
    if (this.token.type !== "name" || this.token.text === "in") throw this.unexpected("a value");
    const name = this.advance().text;
    const value = CONSTANTS.get(name);
    if (value !== undefined) return this.node({ type: "literal", value }, start, start);
    if (!this.take("(")) return this.node({ type: "ident", name }, start, start);
    return this.node(expandCall({ type: "call", name, args: this.arguments() }, start), start, start);
  }

  private literal(minus?: Token): Node {
    const { value: written = null, unsigned, start } = this.advance();
    const value = minus && typeof written === "bigint" ? -written : written;
    if (typeof value === "bigint" && value !== (unsigned ? BigInt.asUintN(64, value) : BigInt.asIntN(64, value))) {
      throw new SyntaxProblem("this number does not fit in 64 bits", start);
    }
    return this.node({ type: "literal", value, unsigned }, minus?.start ?? start, start);
  }

  private entry(): MapEntry {
    const optional = this.take("?");
    const key = this.expression();
    this.expect(":");
    return { key, value: this.expression(), optional };
  }

  private arguments(): Node[] {
    return this.sequence(")", () => this.expression());
  }

  private sequence<T>(closer: string, item: () => T): T[] {
    const items: T[] = [];
    while (!this.take(closer)) {
      items.push(item());
      if (!this.take(",") && !this.sees(closer)) throw this.unexpected(`"," or "${closer}"`);
    }
    return items;
  }

  private node(shape: Shape, start: number, at: number): Node {
    return { ...shape, start, at, end: this.previousEnd };
  }

  private advance(): Token {
    const token = this.token;
    this.previousEnd = token.end;
    this.token = nextToken(this.source, token.end);
    return token;
  }

  private sees(symbol: string): boolean {
    return this.token.type === "symbol" && this.token.text === symbol;
  }

  private take(symbol: string): boolean {
    const seen = this.sees(symbol);
    if (seen) this.advance();
    return seen;
  }

  private expect(symbol: string): void {
    if (!this.take(symbol)) throw this.unexpected(`"${symbol}"`);
  }
}
