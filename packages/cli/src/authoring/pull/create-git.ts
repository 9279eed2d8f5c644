import { unescape as decode } from "node:querystring";
import { withoutCredentials } from "@kready/basics";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import type { Source } from "../../run/folder/lock.ts";
import { runProgram } from "../../system/program/run-program.ts";
import { deadlineSignal } from "../../system/until-deadline.ts";
import { LIMITS } from "./limits.ts";

/**
 * Runs git and gives its output's bytes. Rejects with a UsageError that holds no credential: `failure` if that is given
 * and git fails, and else git's own words.
 */
export type Git = (args: readonly string[], options?: { input?: string; failure?: string }) => Promise<Buffer>;

/** The variables by which a hook's git would be led to the user's own repository. */
const OF_A_REPOSITORY =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/i;

/** Nothing may go on in the background in a repository that is about to be removed. */
const SETTINGS = ["-c", "gc.auto=0", "-c", "maintenance.auto=false"];

/** The user's own git, with their settings and credentials, for one source and in a scratch repository. */
export function createGit(source: Source, scratch: string, terminal: Terminal): Git {
  const env = Object.fromEntries(Object.entries(terminal.env).filter(([name]) => !OF_A_REPOSITORY.test(name)));
  const signal = deadlineSignal(LIMITS.time, terminal.signal);
  // At a terminal, git or ssh may ask for a password.
  const mode = terminal.pluginTerminal?.canRead() ? "attached" : "isolated";
  const refuse = (problem: string): UsageError =>
    new UsageError(`source "${source.name}": ${conceal(problem, source.git)}`);

  return async (args, { input, failure } = {}) => {
    const options = { cwd: terminal.cwd, env, signal, mode, input, binary: true, maxBytes: 2 * LIMITS.size } as const;
    const result = await runProgram("git", [`--git-dir=${scratch}`, ...SETTINGS, ...args], options).catch((error) => {
      throw terminal.signal.aborted
        ? error
        : refuse(`git took longer than the limit of ${LIMITS.time / 60_000} minutes`);
    });
    if (result.type !== "exited") throw refuse(`git ${result.problem}`);
    if (result.exitCode === 0) return Buffer.from(result.stdout, "latin1");
    throw refuse(
      failure ??
        `git ${args[0]} failed: ${result.stderr
          .trim()
          .split(/\s*\n\s*/)
          .slice(-8)
          .join(" ")}`,
    );
  };
}

/** git quotes parts of a URL that it cannot parse, and a server may repeat what it was sent. */
function conceal(text: string, url: string): string {
  const given = [/^(?!file:|ssh:\/\/[^:]*@).*?:\/\/(.*)@/i, /:\/\/[^?]*\?(.*)/].map(
    (part) => part.exec(url)?.[1] ?? "",
  );
  const secrets = given.flatMap((each) => [each, decode(each)]).flatMap((each) => each.split(/[:@/?#&=]/));
  const hide = (said: string, secret: string): string => (secret.length < 3 ? said : said.replaceAll(secret, "***"));
  return withoutCredentials(secrets.sort((a, b) => b.length - a.length).reduce(hide, text));
}
