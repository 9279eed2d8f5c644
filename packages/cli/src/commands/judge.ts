import type { Change, ClusterReport, Report } from "@kready/engine";
import { type Command, Option } from "commander";
import type { VerifyOptions, WaitOptions } from "../model/options.ts";
import type { Terminal } from "../model/terminal.ts";
import { changeAsJson, followProgress } from "../output/follow-progress.ts";
import { conditionsMet, passedOver, passedUnready } from "../output/names.ts";
import { onlyProblems } from "../output/problems.ts";
import { FORMATS, type Format, render } from "../output/render.ts";
import { styleOf } from "../output/style.ts";
import { run } from "../run/run.ts";
import { printable } from "../system/printable.ts";
import { type Define, examples, exitCodeOfSignal } from "./define.ts";
import { addGroups, optionsOf, repeated } from "./flags.ts";
import { WORD_OF_COMMAND } from "./normalise-arguments.ts";
import { chooseReportFiles, writeReportFiles } from "./report-files.ts";

const EXIT_CODES = { passed: 0, "not-ready": 1, "timed-out": 1, failed: 3, unreachable: 4 } as const;

/** The commands that end with a report. */
export type Judging = "check" | "wait" | "verify";

/** The flags that only say how to show the result. */
interface OutputFlags {
  readonly output?: Format;
  readonly problems?: boolean;
  readonly report?: readonly string[];
}

/** How a check or a wait ended. */
export interface Judged {
  readonly code: number;
  /** As it was shown, which is after `--problems`. */
  readonly report: Report;
  /** The milliseconds that it took. */
  readonly elapsed: number;
}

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
  command
    .optionsGroup("Output:")
    .addOption(new Option("-o, --output <format>", "the format of the result").choices(FORMATS))
    .option("--report <format=file>", "also write the result to a file, in one of those formats; repeatable", repeated)
    .option("--problems", "leave out what is ready and has no warning, and put the worst first");
  addGroups(command, "causes", "gates", "clusters", "connection");
}

/** Runs a command whose arguments have been parsed, and shows its progress and its result. */
export async function judge(name: Judging, command: Command, terminal: Terminal): Promise<Judged> {
  const start = performance.now();
  const options: VerifyOptions = { ...optionsOf(command), command: command.getOptionValue("commandWord") };
  const flags = command.opts<OutputFlags>();
  const files = await chooseReportFiles(flags.report ?? [], options, terminal);
  const people = name !== "check" && !options.noWait;
  const verifying = name === "verify" ? { hasCommand: !!options.command } : undefined;
  const { end, ...progress } = followProgress(terminal, { people, verifying, stream: flags.output === "ndjson" });
  const changes: string[] = [];
  const record = (change: Change): void => {
    changes.push(changeAsJson(change));
    progress.onChange?.(change);
  };
  const onChange = files.some(({ format }) => format === "ndjson") ? record : progress.onChange;
  const listsCluster = [flags.output, ...files.map(({ format }) => format)].includes("prometheus");
  const following = { ...progress, onChange, listsCluster, signal: terminal.signal };
  const { whole, onlyCluster } = apart(await run(name, { ...options, ...following }, terminal).finally(end), options);

  const result = { report: flags.problems ? onlyProblems(whole) : whole, elapsed: performance.now() - start };
  const { allNamespaces } = options;
  const { output = "table", problems } = flags;
  if (name === "wait" && options.for && !flags.output) await showAsKubectl(whole, terminal);
  else {
    const isProblemsOnly = problems || (name === "verify" && output === "table");
    const style = { ...styleOf(terminal.stdout, terminal.env), allNamespaces, onlyCluster, elapsed: result.elapsed };
    const shown = isProblemsOnly ? onlyProblems(whole) : whole;
    terminal.stdout.write(await render(shown, output, { ...style, keepsOrder: isProblemsOnly }));
  }
  if (options.for && whole.ready) terminal.stderr.write(passedUnready(whole, options.accept));
  showErrors(whole, options, terminal);
  await writeReportFiles(files, { ...result, changes, allNamespaces, onlyCluster }, terminal);
  return { ...result, code: exitCodeOf(whole, options.noWait, terminal.signal) };
}

/** The only cluster was listed for the metrics, and no other format is to change for that. */
function apart(report: Report, { contexts }: WaitOptions): { whole: Report; onlyCluster?: ClusterReport } {
  const { clusters, ...rest } = report;
  return contexts ? { whole: report } : { whole: rest, onlyCluster: clusters?.[0] };
}

/** Standard output holds only what `kubectl wait` would print. */
async function showAsKubectl(report: Report, { stdout, stderr, env }: Terminal): Promise<void> {
  stdout.write(conditionsMet(report));
  stderr.write(
    report.ready
      ? passedOver(report)
      : await render(onlyProblems(report), "table", { ...styleOf(stderr, env), keepsOrder: true }),
  );
}

/** Prints what could not be read. */
export function showErrors(report: Report, { files, kustomize }: WaitOptions, { stderr }: Terminal): void {
  for (const error of report.errors) stderr.write(`error: ${printable(error)}\n`);
  if ((files || kustomize) && report.outcome === "unreachable") {
    stderr.write("To judge the file's own contents, with no cluster, add --local.\n");
  }
}

/** The exit code of a report. */
export function exitCodeOf({ outcome }: Report, noWait: boolean | undefined, signal: AbortSignal): number {
  if (outcome === "interrupted") return exitCodeOfSignal(signal);
  return noWait ? 0 : EXIT_CODES[outcome];
}
