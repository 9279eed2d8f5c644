import type { Report } from "@kready/engine";
import { type Command, Option } from "commander";
import type { Terminal } from "../model/terminal.ts";
import { followProgress } from "../output/follow-progress.ts";
import { conditionsMet, notJudged } from "../output/names.ts";
import { FORMATS, type Format, render, withoutReady } from "../output/render.ts";
import { styleOf } from "../output/style.ts";
import { run } from "../run/run.ts";
import { printable } from "../system/printable.ts";
import { type Define, examples, exitCodeOfSignal } from "./define.ts";
import { connectionFlags, gateFlags, listed, optionsOf, repeated, targetFlags } from "./flags.ts";

const EXIT_CODES = { passed: 0, "not-ready": 1, "timed-out": 1, failed: 3, unreachable: 4 } as const;

/** `kready check`. */
export const defineCheck: Define = (program) => {
  const command = program
    .command("check")
    .description("Judge once. With no targets, judge everything in the namespace.")
    .addHelpText(
      "after",
      examples(
        "kready check deploy/web -n shop",
        "kready check -A --problems",
        "kready check --gate cluster -o json",
        "kubectl get all -o yaml | kready check --local -f -",
      ),
    );
  addFlags(command, () => undefined);
  return { command, run: (terminal) => judge("check", command, terminal) };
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
        "helm get manifest shop | kready wait -f -",
        "kready wait pods -l app=web --for=condition=Ready",
        "kready wait --gate cluster --only api",
        "kready wait --url https://example.com/healthz",
      ),
    );
  addFlags(command, () =>
    command
      .option("--stable-for <duration>", "pass only after everything has held for this long")
      .option("--degraded-for <duration>", "fail once something has been Degraded for this long")
      .option("--no-fail-fast", "keep waiting when something has Failed"),
  );
  return { command, run: (terminal) => judge("wait", command, terminal) };
};

function addFlags(command: Command, addOwn: () => unknown): void {
  targetFlags(command.argument("[targets...]", "TYPE/NAME…, TYPE NAME… or TYPE[,TYPE]"))
    .optionsGroup("What passes:")
    .option(
      "--for <condition>",
      "condition=…, jsonpath=…, cel=…, create or delete, in place of the policy; repeatable",
      repeated,
    )
    .option("--accept <statuses>", "statuses that pass beside Ready", listed)
    .option("--min <count>", "pass once this many are ready")
    .option("--allow-empty", "a selection that matches nothing passes")
    .option("--ignore <type[/name]>", "objects that never block; repeatable", listed)
    .option("--timeout <duration>", "the hard deadline; 0 looks once", "5m")
    .option("--no-wait", "look once, for at most 10s, and exit 0 whatever is found");
  addOwn();
  command
    .optionsGroup("Output:")
    .addOption(new Option("-o, --output <format>", "the format of the result").choices(FORMATS))
    .option("--problems", "leave out what is ready");
  connectionFlags(gateFlags(command));
}

async function judge(name: "check" | "wait", command: Command, terminal: Terminal): Promise<number> {
  const { stdout, stderr, env, signal } = terminal;
  const options = optionsOf(command);
  const { output, problems } = command.opts<{ output?: Format; problems?: boolean }>();
  const progress = followProgress(terminal, {
    people: name === "wait" && !options.noWait,
    stream: output === "ndjson",
  });
  const { end, ...following } = progress;
  const report = await run(name, { ...options, ...following, signal }, terminal).finally(end);
  const shown = problems ? withoutReady(report) : report;
  const { allNamespaces } = options;
  if (name === "wait" && options.for && !output) {
    stdout.write(conditionsMet(report));
    if (report.ready) stderr.write(notJudged(report));
    if (!report.ready) stderr.write(await render(withoutReady(report), "table", styleOf(stderr, env)));
  } else stdout.write(await render(shown, output ?? "table", { ...styleOf(stdout, env), allNamespaces }));
  for (const error of report.errors) stderr.write(`error: ${printable(error)}\n`);
  if (options.files && report.outcome === "unreachable") {
    stderr.write("To judge the file's own contents, with no cluster, use `kready check --local`.\n");
  }
  return exitCodeOf(report, options.noWait, signal);
}

/** The exit code of a report. */
export function exitCodeOf({ outcome }: Report, noWait: boolean | undefined, signal: AbortSignal): number {
  if (outcome === "interrupted") return exitCodeOfSignal(signal);
  return noWait ? 0 : EXIT_CODES[outcome];
}
