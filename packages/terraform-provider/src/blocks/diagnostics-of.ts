import { type OptionDiagnostic, UsageError } from "kready";
import type { Diagnostic, Values } from "../protocol/contract.ts";
import { ALIASES, type Connection } from "./connection.ts";
import type { Host } from "./host.ts";
import { INPUTS } from "./inputs.ts";

/** Where a mistake may have been written. */
export interface Written {
  readonly config: Values;
  readonly connection: Connection;
}

/** The mistakes that a UsageError holds. Any other error is thrown again. */
export function mistakesIn(error: unknown): readonly OptionDiagnostic[] {
  if (error instanceof UsageError) return error.diagnostics;
  throw error;
}

/** The library's diagnostics in Terraform's words, each at its attribute if the block has that. */
export function diagnosticsOf(mistakes: readonly OptionDiagnostic[], written: Written, host: Host): Diagnostic[] {
  return mistakes.map(({ severity, option, source, line, column, message }) => {
    const path = pathOf(option, written);
    const place = [source, line, column].filter((part) => part !== undefined).join(":");
    const text = host.support.inQueryTerms(message);
    const summary = severity === "warning" ? "Not checked yet" : `Invalid ${path?.at(-1) ?? "configuration"}`;
    return { severity, summary, detail: place ? `${place}: ${text}` : text, path };
  });
}

function pathOf(option: string | undefined, { config, connection }: Written): string[] | undefined {
  const input = INPUTS.find((each) => each.option === option);
  if (!input) return undefined;
  const { values, path } = input.role === "connection" ? connection : { values: config, path: [] };
  const key = [input.key, ALIASES[input.key]].find((each) => each && (values[each] ?? null) !== null);
  return path && key ? [...path, key] : undefined;
}
