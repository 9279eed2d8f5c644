import { createWait, createWatch, type Report, type WaitOptions as WaitSpec } from "@kready/engine";
import type { WaitOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, type OptionDiagnostic, UsageError } from "../model/usage-error.ts";
import { sharedController } from "../system/abort.ts";
import { deadlineSignal, untilDeadline } from "../system/until-deadline.ts";
import type { ChosenClusters } from "./choose-clusters.ts";
import type { Host } from "./create-host.ts";
import { createOutlet } from "./create-outlet.ts";
import { createReporter, createWatchReporter } from "./create-reporter.ts";
import { drive, type Loop, type Round } from "./drive.ts";
import { createHosts, joinHosts } from "./hosts.ts";
import { fileTargets } from "./manifest-targets.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { readManifests } from "./read-manifests.ts";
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

/** Where the rounds of a wait come from, and the host that serves them. */
interface Rounds {
  readonly host: Host;
  round(): Round;
}

/**
 * Runs a check, a wait or a watch: prepare, drive, enrich, redact. Rejects only with a UsageError, and leaves no socket or
 * timer behind.
 */
export async function run(
  command: Command,
  options: WaitOptions & Following,
  surroundings: Surroundings,
): Promise<Report> {
  // A clock that is set during the wait must not move its deadline.
  const epoch = Date.now() - performance.now();
  const now = (): number => epoch + performance.now();
  const { once, timeout } = timingOf(options, command);
  const deadline = now() + timeout;
  const timeLeft = (): number => deadline - now();
  const { signal, trace, onChange } = options;
  const input = { ...surroundings, stdin: () => untilDeadline(surroundings.stdin(), timeLeft(), signal) };
  const manifests = () => readManifests(options, input, deadlineSignal(timeLeft(), signal));

  const { spec, notices } = await prepare(options, command, input);
  const isWatch = command === "watch";
  const listsCluster = (isWatch || options.listsCluster) && usesCluster(spec, options);
  const clusters: ChosenClusters =
    options.contexts || listsCluster
      ? await (await import("./choose-clusters.ts")).chooseClusters(options, surroundings)
      : {};
  const { contexts, clusterName } = clusters;
  const hosts = createHosts(options, surroundings, clusters);
  const host = joinHosts(hosts);
  const outlet = createOutlet({ gate: spec.gate, onChange }, host.context);
  const reporter = (isWatch ? createWatchReporter : createReporter)(options, { hosts, outlet, once, timeLeft });
  const lifetime = sharedController();

  async function rounds(): Promise<Rounds> {
    if (options.helmRelease) {
      const { followRelease } = await import("./helm/follow-release.ts");
      return followRelease(reporter.host, options, {
        once,
        signal: lifetime.signal,
        driver: surroundings.env.HELM_DRIVER,
      });
    }
    const option = options.kustomize ? "kustomize" : "files";
    const isNamed = !spec.offline && options[option]?.length;
    const targets = isNamed ? await fileTargets(manifests(), options.namespace).catch(about(option)) : spec.targets;
    return { host: reporter.host, round: () => ({ targets, failFast: spec.failFast }) };
  }

  try {
    for (const message of notices) {
      if (options.announce) options.announce(outlet.text(message));
      else outlet.change({ type: "notice", message });
    }
    await host.prepare(spec.gate);
    options.onStart?.(reporter.peek);
    const source = await rounds();
    for (;;) {
      const { superseded, ...round } = source.round();
      const hosting = { trace, confirmsFeeds: true, timeout: timeLeft(), onChange: reporter.onChange };
      const loop = startLoop(
        { ...spec, ...round, ...hosting, contexts, clusterName },
        isWatch ? createWatch : createWait,
      );
      if (spec.offline)
        for await (const batch of manifests())
          loop.add?.(
            batch.map(({ object }) => object),
            Date.now(),
          );
      const stepped = (): void => reporter.stepped(loop);
      const end = await drive(loop, source.host, { once, signal, superseded, now, stepped });
      if (end === "ended") return await reporter.finish(loop);
    }
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(error.diagnostics.map((each) => ({ ...each, message: outlet.text(each.message) })));
  } finally {
    lifetime.abort();
    reporter.close();
    await host.close();
  }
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
  const hasTargets = targets.length > 0 || options.files?.length || options.kustomize || options.helmRelease;
  const gateReadsIt = gate?.checks.some(({ probe }) => !probe || probe.type === "apiServer");
  return !offline && Boolean(hasTargets || gateReadsIt);
}

function startLoop(spec: WaitSpec, create: typeof createWait | typeof createWatch = createWait): Loop {
  const { loop, diagnostics } = create(spec);
  if (!loop) throw new UsageError(diagnostics, spec.for?.length ? "for" : "gate");
  return loop;
}
