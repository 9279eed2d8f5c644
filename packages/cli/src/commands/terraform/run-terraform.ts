import { gunzipSync } from "node:zlib";
import type { Report } from "@kready/engine";
import { LIMITS } from "../../input/limits.ts";
import { readText } from "../../input/read-text.ts";
import type { WaitOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { followProgress } from "../../output/follow-progress.ts";
import { toJsonLine } from "../../output/json.ts";
import { run } from "../../run/run.ts";
import { untilDeadline } from "../../system/until-deadline.ts";
import { exitCodeOf } from "../show-run.ts";
import { reasonOf, resultOf } from "./answer.ts";
import { unneededChecks } from "./outline-of.ts";
import { parseQuery } from "./parse-query.ts";
import { readInputs } from "./read-inputs.ts";
import { refuseSecrets } from "./refuse-secrets.ts";
import { reword } from "./reword.ts";

interface Flags {
  readonly stdin?: boolean;
  readonly alwaysAnswer?: boolean;
  readonly stored?: boolean;
}

/** How long stdin may take to end. The query's own timeout is not known before that. */
const QUERY_PATIENCE = 30_000;

/** Answers one query, and gives the exit code. With `stdin`, an inherited KREADY_QUERY counts for nothing. */
export async function runTerraform({ stdin, alwaysAnswer, stored }: Flags, terminal: Terminal): Promise<number> {
  const { stdout, stderr, signal } = terminal;
  // The query holds credentials, which credential plugins and `exec` checks must not inherit.
  const env = Object.fromEntries(Object.entries(terminal.env).filter(([name]) => !/^KREADY_QUERY(_\d+)?$/.test(name)));
  const given = stdin ? undefined : queryIn(terminal.env);
  const input = { ...terminal, stdin: () => untilDeadline(terminal.stdin(), QUERY_PATIENCE, signal) };
  const asked = readInputs(parseQuery(given || (await readText("-", input))), env);
  if (stored) await refuseSecrets(asked, { ...terminal, env }).catch(inQueryTerms);
  // A result is stored, and logs may hold secrets.
  const options = alwaysAnswer ? { ...asked, logs: false } : asked;
  // A provisioner shows output as it comes. A data source shows it only afterwards, inside its error.
  const report = await judge(options, { ...terminal, env }, Boolean(given) && !options.noWait);
  const code = exitCodeOf(report, options.noWait, signal);
  const reason = code === 0 ? undefined : reasonOf(report).join("\n");
  if (reason && (!alwaysAnswer || signal.aborted)) {
    stderr.write(`${reason}\n`);
    return code;
  }
  const unneeded = await unneededChecks(report, options, { ...terminal, env });
  stdout.write(toJsonLine({ ...resultOf(report, unneeded), reason }));
  return 0;
}

/** A query that is too long for one variable comes gzipped and in base64, spread over numbered ones. */
function queryIn(env: Terminal["env"]): string | undefined {
  const given = env.KREADY_QUERY?.trim();
  const count = /^parts:(\d{1,3})$/.exec(given ?? "")?.[1];
  if (count === undefined) return given;
  const parts = Array.from({ length: Number(count) }, (_, index) => env[`KREADY_QUERY_${index}`]);
  try {
    return gunzipSync(Buffer.from(parts.join(""), "base64"), { maxOutputLength: LIMITS.documentSize }).toString();
  } catch {
    throw new UsageError(`the ${count} parts of KREADY_QUERY are not a gzipped query of at most 32 MiB in base64`);
  }
}

async function judge(options: WaitOptions, terminal: Terminal, showProgress: boolean): Promise<Report> {
  const { end, ...progress } = followProgress(terminal, { people: showProgress, stream: false });
  return run("wait", { ...options, signal: terminal.signal, ...progress }, terminal)
    .catch(inQueryTerms)
    .finally(end);
}

function inQueryTerms(error: unknown): never {
  throw error instanceof UsageError ? new UsageError(error.diagnostics.map(reword)) : error;
}
