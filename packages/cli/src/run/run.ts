import type { JsonMap } from "@kready/basics";
import { createWait, createWatch, type Report, type WaitOptions as WaitSpec } from "@kready/engine";
import type { InputObject } from "../input/read-objects.ts";
import { type Loop, reportOf } from "../model/loop.ts";
import type { VerifyOptions, WaitOptions } from "../model/options.ts";
import { readsCluster } from "../model/service-address.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, type OptionDiagnostic, UsageError } from "../model/usage-error.ts";
import type { Recorder } from "../recording/recorder.ts";
import type { RecordingFile } from "../recording/recording-file.ts";
import { steadyClock } from "../system/steady-clock.ts";
import { deadlineSignal, untilDeadline } from "../system/until-deadline.ts";
import type { ChosenClusters } from "./choose-clusters.ts";
import { type Common, createHost } from "./create-host.ts";
import { drive } from "./drive.ts";
import type { Host } from "./host.ts";
import { fileTargets } from "./manifest-targets.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { readManifests } from "./read-manifests.ts";
import { reportProgress } from "./report-progress.ts";
import { type Command, timingOf } from "./timing.ts";

/** What the commands ask of a run, beside the library's options. */
export interface Following {
  /** Gets what must be said even where no progress is shown. Without it, that goes to `onChange` as a notice. */
  readonly announce?: (message: string) => void;
  /** Gets a way to the report as it stands, for those who need it too seldom to be handed each one. */
  readonly onStart?: (report: () => Report | undefined) => void;
  /** Gives each row its `trace`. */
  readonly trace?: boolean;
  /** Gives the report its `clusters` even for one, as a watch's always has. */
  readonly listsCluster?: boolean;
}

/** Runs a check, a wait, a verify or a watch. Rejects only with a UsageError, and leaves no socket or timer behind. */
export async function run(
  command: Command,
  given: VerifyOptions & Following,
  surroundings: Surroundings,
): Promise<Report> {
  const announce = given.announce ?? ((message: string) => given.onChange?.({ type: "notice", message }));
  if (given.record === undefined) return runWith(command, { ...given, announce }, surroundings);
  // Before all else, so that a run which is refused leaves no earlier recording to be taken for its own.
  const { createRecordingFile } = await import("../recording/recording-file.ts");
  const file = createRecordingFile(given.record, surroundings.cwd, announce);
  return runWith(command, { ...given, announce, file }, surroundings).finally(file.close);
}

async function runWith(
  command: Command,
  given: VerifyOptions & Following & { announce(message: string): void; readonly file?: RecordingFile },
  surroundings: Surroundings,
): Promise<Report> {
  const now = steadyClock();
  const began = now();
  // Until the config has been read, the options are those that were given.
  let options = given;
  const timeLeft = (): number => began + timingOf(options, command).timeout - now();
  const { signal, trace, file } = options;
  const input = { ...surroundings, stdin: () => untilDeadline(surroundings.stdin(), timeLeft(), signal) };
  const manifests = () => readManifests(options, input, deadlineSignal(timeLeft(), signal));

  const { spec, defaults, notices, policies } = await prepare(given, command, input);
  options = { ...given, ...defaults };
  surroundings.onDeadline?.(timeLeft());
  const isWatch = command === "watch";
  const listsCluster = (isWatch || options.listsCluster) && usesCluster(spec, options);
  const clusters: ChosenClusters =
    options.contexts || listsCluster
      ? await (await import("./choose-clusters.ts")).chooseClusters(options, surroundings)
      : {};
  const { contexts, clusterName } = clusters;
  const words = command === "verify" ? options.command : undefined;
  const deploy = words && new (await import("./deploy-command.ts")).DeployCommand(words, surroundings, signal);
  const hosts = createHosts(options, surroundings, { ...clusters, command, deploy });
  const redact = (text: string): string => spec.gate?.redact(text) ?? text;
  let loop: Loop | undefined;
  let recorder: Recorder | undefined;
  const context = (): string | undefined => hosts.get(undefined)?.context();
  const report = (): Report => reportOf(loop as Loop, context());
  const progress = reportProgress(options, report);

  try {
    for (const message of notices.map(redact)) options.announce(message);
    // In turn, so that what comes through a pipe is read by the first alone.
    for (const host of hosts.values()) await host.prepare(spec.gate);
    const option = options.kustomize ? "kustomize" : "files";
    const isNamed = !spec.offline && options[option]?.length;
    const targets = isNamed ? await fileTargets(manifests(), options.namespace).catch(about(option)) : spec.targets;
    const hosting = {
      command: deploy?.name,
      trace,
      contexts,
      clusterName,
      confirmsFeeds: true,
      onChange: progress.onChange,
    };
    const whole = { ...spec, ...hosting, targets, timeout: timeLeft() };
    loop = startLoop(whole, isWatch ? createWatch : createWait);
    if (file) {
      const { Recorder } = await import("../recording/recorder.ts");
      const shown = { allNamespaces: options.allNamespaces, noWait: options.noWait };
      recorder = new Recorder(file, { command, began, shown, policies, spec: whole, context });
      loop = recorder.around(loop);
    }
    if (spec.offline) for await (const batch of manifests()) loop.add?.(objectsOf(batch), now());
    options.onStart?.(report);
    await drive(loop, ({ context }) => hosts.get(context) as Host, {
      once: !!spec.once,
      signal,
      now,
      stepped: progress.stepped,
    });
    const last = report();
    recorder?.end(last, signal);
    return last;
  } catch (error) {
    recorder?.end({ error });
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(error.diagnostics.map((each) => ({ ...each, message: redact(each.message) })));
  } finally {
    progress.stop();
    await Promise.all(Array.from(hosts.values(), (host) => host.close()));
  }
}

/** A host for each context. Without `--contexts` there is one, under undefined. */
function createHosts(
  options: WaitOptions,
  surroundings: Surroundings,
  { contexts, shared, command, deploy }: ChosenClusters & Pick<Common, "command" | "deploy">,
): Map<string | undefined, Host> {
  const common = {
    shared,
    command,
    deploy,
    isOneOfSeveral: (contexts?.length ?? 0) > 1,
    piped: new Map<string, string>(),
  };
  const hostFor = (context = options.context): Host => createHost({ ...options, context }, surroundings, common);
  return new Map((contexts ?? [undefined]).map((context) => [context, hostFor(context)]));
}

function objectsOf(batch: readonly InputObject[]): JsonMap[] {
  return batch.map(({ object }) => object);
}

/** The mistakes that a wait's options would be refused for, short of reading manifests or asking a cluster. */
export async function validate(options: WaitOptions, surroundings: Surroundings): Promise<readonly OptionDiagnostic[]> {
  try {
    const { spec } = await prepare(options, "wait", surroundings);
    // An offline loop needs no targets, and compiles the same conditions.
    startLoop({ ...spec, offline: spec.targets.length === 0, timeout: 0 });
    return [];
  } catch (error) {
    if (error instanceof UsageError) return error.diagnostics;
    throw error;
  }
}

/** A run on files, or on nothing but addresses, has no cluster to tell of. */
function usesCluster({ offline, gate, targets }: Prepared["spec"], options: WaitOptions): boolean {
  const hasTargets = targets.length > 0 || options.files?.length || options.kustomize;
  return !offline && Boolean(hasTargets || gate?.checks.some(readsCluster));
}

function startLoop(spec: WaitSpec, create: typeof createWait | typeof createWatch = createWait): Loop {
  const { loop, diagnostics } = create(spec);
  const isOfFor = spec.for?.length ? "for" : "gate";
  if (!loop) throw new UsageError(diagnostics, diagnostics[0]?.code === "bad-require" ? "require" : isOfFor);
  return loop;
}
