import type { Report } from "@kready/engine";
import { readText } from "../../input/read-text.ts";
import type { WaitOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { followProgress } from "../../output/follow-progress.ts";
import { toJsonLine } from "../../output/json.ts";
import { run } from "../../run/run.ts";
import { untilDeadline } from "../../system/until-deadline.ts";
import { exitCodeOf } from "../judge.ts";
import { reasonOf, resultOf } from "./answer.ts";
import { optionsOf } from "./options-of.ts";
import { parseQuery } from "./parse-query.ts";
import { inQueryTerms } from "./query-keys.ts";

/** How long stdin may take to end. The query's own timeout is not known before that. */
const QUERY_PATIENCE = 30_000;

/** Answers one query, and gives the exit code. With `stdin`, an inherited KREADY_QUERY counts for nothing. */
export async function runTerraform({ stdin }: { readonly stdin?: boolean }, terminal: Terminal): Promise<number> {
  const { stdout, stderr, signal } = terminal;
  // The query holds credentials, which credential plugins and `exec` checks must not inherit.
  const { KREADY_QUERY: inEnvironment, ...env } = terminal.env;
  const given = stdin ? undefined : inEnvironment?.trim();
  const input = { ...terminal, stdin: () => untilDeadline(terminal.stdin(), QUERY_PATIENCE, signal) };
  const options = optionsOf(parseQuery(given || (await readText("-", input)), env));
  // A provisioner shows output as it comes. A data source shows it only afterwards, inside its error.
  const report = await judge(options, { ...terminal, env }, Boolean(given) && !options.noWait);
  const code = exitCodeOf(report, options.noWait, signal);
  if (code === 0) stdout.write(toJsonLine(resultOf(report)));
  else stderr.write(`${reasonOf(report).join("\n")}\n`);
  return code;
}

async function judge(options: WaitOptions, terminal: Terminal, showProgress: boolean): Promise<Report> {
  const { end, ...progress } = followProgress(terminal, { people: showProgress, stream: false });
  try {
    return await run("wait", { ...options, signal: terminal.signal, ...progress }, terminal);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(error.diagnostics.map((each) => ({ ...each, message: inQueryTerms(each.message) })));
  } finally {
    end();
  }
}
