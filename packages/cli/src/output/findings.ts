import { type Diagnostic, withoutCredentials } from "@kready/basics";
import { widthOf } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { toJson } from "./json.ts";
import { paint, type Style } from "./style.ts";

/** A value of `kready lint -o`. */
export type FindingsFormat = "text" | "json" | "github";

/** What a lint found. */
export interface Findings {
  readonly findings: readonly Diagnostic[];
  /** The text of each file, by its name. */
  readonly texts: ReadonlyMap<string, string>;
  /** How many files were linted. */
  readonly files: number;
  /** The kinds whose fields were read with no schema to check them against. */
  readonly unchecked: readonly string[];
}

/** How many unchecked kinds the text names. */
const NAMED = 5;

/** The most that is shown of a line on each side of a finding. */
const CONTEXT = 100;

/** No line of a file that holds a Secret's data is shown. */
const HOLDS_SECRET = /^(?=.*\bkind["']?:\s*["']?Secret\b).*\b(data|stringData)["']?:/s;

/** Findings in a format. */
export function renderFindings(found: Findings, format: FindingsFormat, style: Style): string {
  const { findings, texts, files, unchecked } = found;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  if (format === "json") {
    return toJson({
      files,
      errors,
      warnings,
      unchecked,
      findings: findings.map(({ source, ...rest }) => ({ ...rest, file: source })),
    });
  }
  const count = (amount: number, what: string): string => `${amount} ${what}${amount === 1 ? "" : "s"}`;
  const shown = findings.map((each) => (format === "github" ? annotation(each) : excerpt(each, texts, style)));
  const summary = `${count(errors, "error")} and ${count(warnings, "warning")} in ${count(files, "file")}`;
  return `${[...shown, summary, ...uncheckedLines(unchecked, format)].join("\n")}\n`;
}

function uncheckedLines(kinds: readonly string[], format: FindingsFormat): string[] {
  if (kinds.length === 0) return [];
  const more = kinds.length > NAMED ? ` and ${kinds.length - NAMED} more` : "";
  const line = `Fields went unchecked for ${printable(kinds.slice(0, NAMED).join(", "))}${more}. Schemas come from --crd PATH or --live.`;
  return [format === "github" ? `::notice title=unchecked::${line.replaceAll("%", "%25")}` : line];
}

function excerpt(
  { source = "", line = 1, column = 1, severity, code, message }: Diagnostic,
  texts: Findings["texts"],
  style: Style,
): string {
  const colour = severity === "error" ? "red" : "yellow";
  const head = `${printable(source)}:${line}:${column}: ${paint(severity, colour, style)}: ${printable(message)} [${code}]`;
  const whole = texts.get(source) ?? "";
  if (HOLDS_SECRET.test(whole)) return `${head}\n`;
  const text = withoutCredentials(whole.split(/\r?\n/)[line - 1] ?? "", (secret) => "*".repeat(secret.length));
  const before = printable(text.slice(Math.max(0, column - 1 - CONTEXT), column - 1));
  const after = printable(text.slice(column - 1, column - 1 + CONTEXT));
  const caret = " ".repeat(widthOf(before)) + paint("^", colour, style);
  return `${head}\n  ${line} | ${before}${after}\n  ${" ".repeat(String(line).length)} | ${caret}\n`;
}

function annotation({ source = "", line = 1, column = 1, severity, code, message }: Diagnostic): string {
  const file = printable(source).replaceAll("\\", "/").replace(/[%:,]/g, encodeURIComponent);
  return `::${severity} file=${file},line=${line},col=${column},title=${code}::${printable(message).replaceAll("%", "%25")}`;
}
