import { type Change, createWait, type Engine, type Report, type WaitLoop } from "@kready/engine";
import type { WaitOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { throttle } from "../system/throttle.ts";
import { untilDeadline } from "../system/until-deadline.ts";
import { createHost } from "./create-host.ts";
import { drive } from "./drive.ts";
import { selectedObjects } from "./file-targets.ts";
import { type Command, prepare, timingOf } from "./prepare.ts";
import { addWarningEvents } from "./warning-events.ts";

/** What the commands follow beside `onProgress`. */
export interface Following {
  /** Called for each change, as it happens. */
  readonly onChange?: (change: Change) => void;
  /** Gets a way to the report as it stands, for those who need it too seldom to be handed each one. */
  readonly onStart?: (report: () => Report) => void;
  /** Gives the engine to judge with, in place of the one that was loaded. */
  readonly wrapEngine?: (engine: Engine) => Engine;
}

/** Runs a check or a wait. Rejects only with a UsageError, and leaves no socket or timer behind. */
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
  const { signal, onProgress, onChange } = options;
  const host = createHost(options, surroundings);
  const input = { ...surroundings, stdin: () => untilDeadline(surroundings.stdin(), deadline - now(), signal) };
  const spec = await prepare(options, command, input);
  let changed = false;
  const tell = (change: Change): void => {
    changed = true;
    onChange?.(change);
  };
  const engine = options.wrapEngine?.(spec.engine) ?? spec.engine;
  const { loop, diagnostics } = createWait({
    ...spec,
    engine,
    confirmsFeeds: true,
    timeout: deadline - now(),
    onChange: (onChange ?? onProgress) && tell,
  });
  if (!loop) throw new UsageError(diagnostics);
  const report = (): Report => withContext(loop.report(), host.context());
  let thrown: { readonly error: unknown } | undefined;
  const progress = throttle(() => {
    try {
      onProgress?.(report());
    } catch (error) {
      thrown ??= { error };
    }
  });
  const stepped = (): void => {
    if (changed && onProgress) progress.request();
    changed = false;
    if (thrown) throw thrown.error;
  };
  try {
    await host.prepare(spec.gate);
    if (spec.offline) await addFiles(loop, options, input);
    options.onStart?.(report);
    await drive(loop, host, { once, signal, now, stepped });
    progress.cancel();
    const last = report();
    const cluster = await host.cluster();
    if (cluster && !once && last.outcome !== "passed" && last.errors.length === 0)
      await addWarningEvents(last, cluster);
    return last;
  } catch (error) {
    if (!(error instanceof UsageError) || !spec.gate) throw error;
    const { redact } = spec.gate;
    throw new UsageError(error.diagnostics.map((each) => ({ ...each, message: redact(each.message) })));
  } finally {
    progress.cancel();
    await host.close();
  }
}

async function addFiles(loop: WaitLoop, options: WaitOptions, surroundings: Surroundings): Promise<void> {
  for await (const batch of selectedObjects(options, surroundings)) {
    loop.add(
      batch.map(({ object }) => object),
      Date.now(),
    );
  }
}

function withContext({ errors, resources, checks, ...head }: Report, context: string | undefined): Report {
  return { ...head, ...(context && { context }), errors, resources, checks };
}
