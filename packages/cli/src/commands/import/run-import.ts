import { formatDiagnostic } from "@kready/basics";
import { builtinPolicies } from "@kready/policies";
import { importFlux } from "../../authoring/engine-tools.ts";
import { listFiles } from "../../input/list-files.ts";
import { readText } from "../../input/read-text.ts";
import { sourceName } from "../../input/stream-text.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { printable } from "../../system/printable.ts";
import { toYaml } from "../../system/to-yaml.ts";

/** A folder may also hold charts and other YAML that does not parse, and is none of our business. */
const MAY_HOLD_ENTRIES = /healthCheckExprs|^(- | {2})current:/m;

/** Prints the policies for the Flux entries under some paths. After any error it prints none. */
export async function runImport(paths: readonly string[], terminal: Terminal): Promise<number> {
  const files: { source: string; text: string }[] = [];
  for (const path of paths) {
    for (const file of path === "-" ? [path] : await listFiles(path, terminal, [".yaml", ".yml", ".json"])) {
      const text = await readText(file, terminal);
      if (file === path || MAY_HOLD_ENTRIES.test(text)) files.push({ source: sourceName(file), text });
    }
  }
  const { policies, diagnostics } = importFlux(files, builtinPolicies);
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new UsageError(errors);
  if (policies.length === 0)
    throw new UsageError(`there are no healthCheckExprs in ${paths.map(sourceName).join(", ")}`);
  for (const warning of diagnostics) {
    const message = `warning: ${warning.message} [${warning.code}]`;
    terminal.stderr.write(`${printable(formatDiagnostic({ ...warning, message }))}\n`);
  }
  terminal.stdout.write(policies.map(toYaml).join("---\n"));
  return 0;
}
