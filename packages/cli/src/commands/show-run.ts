import type { Change, ClusterReport, Report } from "@kready/engine";
import type { VerifyOptions, WaitOptions } from "../model/options.ts";
import type { Terminal } from "../model/terminal.ts";
import { changeAsJson, followProgress, streamChanges } from "../output/follow-progress.ts";
import { History } from "../output/html/history.ts";
import { conditionsMet, passedOver, passedUnready } from "../output/names.ts";
import { onlyProblems } from "../output/problems.ts";
import { type Format, render } from "../output/render.ts";
import { styleOf } from "../output/style.ts";
import type { Following } from "../run/run.ts";
import type { Command } from "../run/timing.ts";
import { printable } from "../system/printable.ts";
import { exitCodeOfSignal } from "./define.ts";
import { chooseReportFiles, writeReportFiles } from "./report-files.ts";

const EXIT_CODES = { passed: 0, "not-ready": 1, "timed-out": 1, failed: 3, unreachable: 4 } as const;

/** The flags that only say how to show the result. */
export interface OutputFlags {
  readonly output?: Format;
  readonly problems?: boolean;
  readonly report?: readonly string[];
}

/** A run that ends with a report: a live one, or a replay. */
export interface Shown {
  readonly name: Command;
  readonly options: VerifyOptions;
  /** Somebody waits for it, and is shown its progress. */
  readonly isAwaited?: boolean;
  /** Its clock, in milliseconds since 1970. */
  now(): number;
  run(following: Following & Pick<WaitOptions, "onChange" | "onProgress" | "signal">): Promise<Report>;
}

/** What has been shown. */
export interface Result {
  readonly whole: Report;
  /** What `--problems` has left of that. */
  readonly report: Report;
  /** The milliseconds that the run took. */
  readonly elapsed: number;
}

/** Makes a run, and shows its progress and its result. */
export async function showRun(terminal: Terminal, flags: OutputFlags, shown: Shown): Promise<Result> {
  const { name, options, isAwaited = false, now } = shown;
  const { output = "table", problems } = flags;
  const start = now();
  const files = await chooseReportFiles(flags.report ?? [], options, terminal);
  const formats = [output, ...files.map(({ format }) => format)];
  const verifying = name === "verify" ? { hasCommand: !!options.command } : undefined;
  const { end, ...progress } = followProgress(terminal, { people: isAwaited, verifying, stream: output === "ndjson" });
  const changes: string[] = [];
  const history = formats.includes("html") && name !== "check" ? new History(start) : undefined;
  const asJson = (change: Change): string => changeAsJson(change, now());
  // A check or a replay has only so many changes, and loses none.
  const print = isAwaited
    ? streamChanges(terminal.stdout, asJson)
    : (change: Change) => terminal.stdout.write(asJson(change));
  const followers = [
    output === "ndjson" && print,
    files.some(({ format }) => format === "ndjson") && ((change: Change) => changes.push(asJson(change))),
    history && ((change: Change) => history.note(change, now())),
    progress.onChange,
  ].filter((follower) => typeof follower === "function");
  const onChange = (change: Change): void => {
    for (const follower of followers) follower(change);
  };
  const following = {
    ...progress,
    onChange: followers.length > 0 ? onChange : undefined,
    listsCluster: formats.includes("prometheus"),
    signal: terminal.signal,
  };
  const { whole, onlyCluster } = apart(await shown.run(following).finally(end), options);

  const result = { whole, report: problems ? onlyProblems(whole) : whole, elapsed: now() - start };
  const facts = { allNamespaces: options.allNamespaces, onlyCluster, history, elapsed: result.elapsed };
  if (name === "wait" && options.for && !flags.output) await showAsKubectl(whole, terminal);
  else {
    const keepsOrder = problems || (name === "verify" && output === "table");
    const style = { ...styleOf(terminal.stdout, terminal.env), ...facts, keepsOrder };
    terminal.stdout.write(await render(keepsOrder ? onlyProblems(whole) : whole, output, style));
  }
  if (options.for && whole.ready) terminal.stderr.write(passedUnready(whole, options.accept));
  showErrors(whole, options, terminal);
  await writeReportFiles(files, { ...facts, report: result.report, changes }, terminal);
  return result;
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
export function exitCodeOf(
  { outcome }: Pick<Report, "outcome">,
  noWait: boolean | undefined,
  signal: { readonly reason?: unknown },
): number {
  if (outcome === "interrupted") return exitCodeOfSignal(signal);
  return noWait ? 0 : EXIT_CODES[outcome];
}
