import { type OptionDiagnostic, terraformInputs, UsageError } from "kready";
import type { Diagnostic, Values } from "../protocol/contract.ts";
import { isValues } from "../protocol/values.ts";
import { ALIASES, type Connection } from "./connection.ts";
import type { Host } from "./host.ts";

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
  return mistakes.map((mistake) => {
    const { severity } = mistake;
    const path = pathOf(mistake, written);
    const summary = severity === "warning" ? "Not checked yet" : `Invalid ${path?.at(-1) ?? "configuration"}`;
    return { severity, summary, detail: host.support.textOf(mistake), path };
  });
}

function pathOf({ option, param }: OptionDiagnostic, { config, connection }: Written): string[] | undefined {
  if (param !== undefined && isValues(config.set_wo) && Object.hasOwn(config.set_wo, param)) return ["set_wo"];
  const input = terraformInputs.find((each) => each.option === option);
  if (!input) return undefined;
  const { values, path } = input.role === "connection" ? connection : { values: config, path: [] };
  const key = [input.key, ALIASES[input.key]].find((each) => each && (values[each] ?? null) !== null);
  return path && key ? [...path, key] : undefined;
}
