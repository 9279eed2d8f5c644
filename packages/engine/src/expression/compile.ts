import { LIMITS } from "@kready/basics";
import { type Node, SyntaxProblem } from "./ast.ts";
import { type CelError, celError, isCelError, type Result } from "./cel.ts";
import { compileNode } from "./compile-node.ts";
import { parse } from "./parse.ts";
import { parseTemplate } from "./parse-template.ts";
import type { Bindings, Operation, Scope } from "./scope.ts";
import { chargeForText, type Meter, toJson, toText } from "./values.ts";

/** A compiled expression. It never throws. */
export type Program<S> = (scope: S) => Result;

/** Text with `${…}` in it, compiled. */
export interface Template<S> {
  /** The JSON value of one whole expression, else the text; or the first error. */
  value(scope: S): unknown;
  /** The text, with a note in place of each expression that fails. */
  text(scope: S): string;
}

/** The cost budget of one judgement. */
export class Budget implements Meter {
  spent = 0;

  spend(steps: number): void {
    this.spent += steps;
    // Thrown, not returned, so that `||` and `exists` cannot absorb it.
    if (this.spent > LIMITS.cost) throw new Error(`evaluation cost more than the limit of ${LIMITS.cost} steps`);
  }
}

/** Compiles an expression when it is first run. */
export function compileExpression<S extends Scope>(source: string, bindings: Bindings<S>): Program<S> {
  return programOf(() => parse(source), source, bindings);
}

/** Compiles a template when it is first run. */
export function compileTemplate<S extends Scope>(source: string, bindings: Bindings<S>): Template<S> {
  if (!source.includes("${")) return { value: () => source, text: () => source };
  let parts: readonly (string | Program<S>)[] | undefined;
  const partsOf = (): readonly (string | Program<S>)[] => {
    parts ??= compileParts(source, bindings);
    return parts;
  };
  const partValue = (part: string | Program<S>, scope: S): unknown =>
    typeof part === "string" ? part : jsonOf(part(scope), scope);
  const partText = (part: string | Program<S>, scope: S): string | CelError => {
    const json = partValue(part, scope);
    if (typeof json === "string" || isCelError(json)) return json;
    try {
      if (typeof json === "object") chargeForText(json, scope);
      return toText(json);
    } catch (error) {
      return celError(error);
    }
  };
  return {
    value(scope) {
      const all = partsOf();
      if (all.length === 1) return partValue(all[0] as string | Program<S>, scope);
      const texts = all.map((part) => partText(part, scope));
      return texts.find(isCelError) ?? texts.join("");
    },
    text(scope) {
      let text = "";
      for (const part of partsOf()) {
        const value = partText(part, scope);
        text += typeof value === "string" ? value : `<${value.message}>`;
      }
      return text;
    },
  };
}

/** A result as JSON, or the error that it is or that converting it gave. */
export function jsonOf(result: Result, meter: Meter): unknown {
  try {
    return isCelError(result) ? result : toJson(result, meter);
  } catch (error) {
    return celError(error);
  }
}

function compileParts<S extends Scope>(source: string, bindings: Bindings<S>): (string | Program<S>)[] {
  try {
    return parseTemplate(source).map((part) =>
      typeof part === "string" ? part : programOf(() => part, source, bindings),
    );
  } catch (error) {
    return [failing(error)];
  }
}

function programOf<S extends Scope>(nodeOf: () => Node, source: string, bindings: Bindings<S>): Program<S> {
  let operation: Operation<S> | undefined;
  return (scope) => {
    operation ??= operationOf(nodeOf, source, bindings);
    try {
      return operation.run(scope, []);
    } catch (error) {
      return celError(error);
    }
  };
}

function operationOf<S extends Scope>(nodeOf: () => Node, source: string, bindings: Bindings<S>): Operation<S> {
  try {
    return compileNode(nodeOf(), { source, bindings, locals: [], compile: compileNode });
  } catch (error) {
    return { run: failing(error) };
  }
}

/** Loading refuses bad syntax, but a host may build a policy without loading it. */
function failing<S>(error: unknown): Program<S> {
  if (!(error instanceof SyntaxProblem)) throw error;
  return () => celError(error.message);
}
