import { type Command, Option } from "commander";
import type { VerifyOptions } from "../model/options.ts";
import type { Terminal } from "../model/terminal.ts";
import { FORMATS } from "../output/render.ts";
import { run } from "../run/run.ts";
import { steadyClock } from "../system/steady-clock.ts";
import { type Define, examples } from "./define.ts";
import { addGroups, optionsOf, repeated } from "./flags.ts";
import { WORD_OF_COMMAND } from "./normalise-arguments.ts";
import { exitCodeOf, type Result, showRun } from "./show-run.ts";

/** The commands that end with a report. */
export type Judging = "check" | "wait" | "verify";

/** How a check or a wait ended. */
export type Judged = Result & { readonly code: number };

/** `kready check`. */
export const defineCheck: Define = (program) => {
  const command = program
    .command("check")
    .description("Judge once. With no targets, judge everything in the namespace.")
    .addHelpText(
      "after",
      examples(
        "kready check deploy/web -n shop --logs",
        "kready check -A --problems --exclude-namespace 'kube-*'",
        "kready check --gate cluster -o json",
        "kubectl get all -o yaml | kready check --local -f -",
      ),
    );
  addFlags(command, "check");
  return { command, run: async (terminal) => (await judge("check", command, terminal)).code };
};

/** `kready wait`. */
export const defineWait: Define = (program) => {
  const command = program
    .command("wait")
    .description("Judge until everything is ready, something fails or the timeout passes.")
    .addHelpText(
      "after",
      examples(
        "kready wait deploy/web job/migrate --timeout 10m",
        "kready wait --helm-release shop -n shop --logs",
        "kready wait -k overlays/prod --report junit=kready.xml",
        "kready wait pods -l app=web --for=condition=Ready",
        "kready wait deploy/web --contexts 'prod-*'",
        "kready wait --gate cluster --only api",
        "kready wait --url https://example.com/healthz",
      ),
    );
  addFlags(command, "wait");
  return { command, run: async (terminal) => (await judge("wait", command, terminal)).code };
};

/** `kready verify`. */
export const defineVerify: Define = (program) => {
  const command = program
    .command("verify")
    .description("Wait for a deploy, which the command after -- may make, and give up once it is stuck.")
    .usage("[options] [targets...] [-- command...]")
    .addOption(new Option(`${WORD_OF_COMMAND} <word>`).argParser(repeated).hideHelp())
    .addHelpText(
      "after",
      examples(
        "kready verify --helm-release shop -n shop --logs -- helm upgrade --install shop ./chart -n shop",
        "kready verify -k overlays/prod",
        'kready verify kustomization/apps -n flux-system --revision "$SHA"',
      ),
    );
  addFlags(command, "verify");
  return { command, run: async (terminal) => (await judge("verify", command, terminal)).code };
};

function addFlags(command: Command, name: Judging): void {
  command.argument("[targets...]", "TYPE/NAME…, TYPE NAME… or TYPE[,TYPE]");
  addGroups(command, "targets", "policies", "passing");
  if (name !== "check") addGroups(command, "waiting");
  addOutputFlags(command);
  addGroups(command, "causes", "gates", "clusters", "connection");
}

/** Adds the flags that say how to show a report. */
export function addOutputFlags(command: Command): Command {
  return command
    .optionsGroup("Output:")
    .addOption(new Option("-o, --output <format>", "the format of the result").choices(FORMATS))
    .option("--report <format=file>", "also write the result to a file, in one of those formats; repeatable", repeated)
    .option("--problems", "leave out what is ready and has no warning, and put the worst first");
}

/** Runs a command whose arguments have been parsed, and shows its progress and its result. */
export async function judge(name: Judging, command: Command, terminal: Terminal): Promise<Judged> {
  const options: VerifyOptions = { ...optionsOf(command), command: command.getOptionValue("commandWord") };
  const result = await showRun(terminal, command.opts(), {
    name,
    options,
    isAwaited: name !== "check" && !options.noWait,
    now: steadyClock(),
    run: (following) => run(name, { ...options, ...following }, terminal),
  });
  return { ...result, code: exitCodeOf(result.whole, options.noWait, terminal.signal) };
}
