import { type Demand, type GatePlan, planGate, type WaitEvent, type WaitOptions as WaitSpec } from "@kready/engine";
import { version } from "../../package.json";
import type { Loop } from "../model/loop.ts";
import { UsageError } from "../model/usage-error.ts";
import { Concealer } from "./conceal.ts";
import { type End, FORMAT_VERSION, type Head, type Step } from "./format.ts";
import { createRecordingFile, type RecordingFile } from "./recording-file.ts";

/** The run that is recorded. */
export interface Recorded extends Pick<Head, "command" | "began" | "shown" | "policies"> {
  readonly spec: WaitSpec;
  /** The kubeconfig context, once it is known. */
  context(): string | undefined;
}

/** Begins a recording at `path`, or throws a UsageError. `warn` is told if it breaks off. */
export function startRecording(
  path: string,
  run: Recorded,
  { cwd, warn }: { cwd: string; warn(message: string): void },
): Recorder {
  return new Recorder(createRecordingFile(path, cwd, warn), run);
}

/** Writes down all that a loop is told. */
export class Recorder {
  private readonly file: RecordingFile;
  private readonly run: Recorded;
  private readonly concealer = new Concealer();
  /** The checks of the portable gate, whose probes stand in for the real ones. */
  private readonly standIns: GatePlan["checks"];
  /** The probes of whose answers no expression reads the data. */
  private readonly unread = new Set<string>();
  private confirmed: [string, number][] = [];
  private context: string | undefined;

  constructor(file: RecordingFile, run: Recorded) {
    const { command, began, shown, policies } = run;
    const { engine: _engine, onChange: _onChange, gate: plan, targets, ...rest } = run.spec;
    const gate = plan?.portable();
    this.file = file;
    this.run = run;
    this.standIns = (gate && planGate(gate).plan?.checks) ?? [];
    const head = {
      apiVersion: "kready/v1",
      kind: "Recording",
      formatVersion: FORMAT_VERSION,
      release: version,
    } as const;
    const wait = { ...rest, targets: this.concealer.conceal(targets) };
    // Not through the gate's redactor, which would change a policy that happens to spell a secret's value.
    file.write(this.concealer.lineOf({ ...head, command, began, shown, wait: this.redact(wait), policies, gate }));
  }

  /** The same loop, whose steps are recorded. */
  around(loop: Loop): Loop {
    return {
      report: () => loop.report(),
      add: (objects, time) => {
        this.write({ time, added: this.concealer.conceal(objects) });
        loop.add?.(objects, time);
      },
      confirmFeeds: (time, ids = []) => {
        for (const id of ids) this.confirmed.push([id, time]);
        loop.confirmFeeds?.(time, ids);
      },
      step: (events, time) => {
        const step = loop.step(events, time);
        const [before, context] = [this.context, this.run.context()];
        this.write({
          demands: unlessEmpty(step.demands.map((demand) => this.demandOf(demand))),
          time,
          confirmed: unlessEmpty(this.confirmed),
          events: unlessEmpty(events.map((event) => this.eventOf(event))),
          withdrawn: step.withdrawn,
          confirm: step.confirm,
          wakeAt: Number.isFinite(step.wakeAt) ? step.wakeAt : undefined,
          context: context === before ? undefined : context,
        });
        [this.confirmed, this.context] = [[], context];
        return step;
      },
    };
  }

  /** Ends the recording, with the error that has ended the run if there is one. */
  end(signal: AbortSignal | undefined, error?: unknown): void {
    const errors = error instanceof UsageError ? error.diagnostics.map(({ message }) => message) : undefined;
    if (!error || errors)
      this.write({ end: true, signal: typeof signal?.reason === "string" ? signal.reason : undefined, errors });
    this.file.close();
  }

  private demandOf(demand: Demand): Demand {
    if (demand.kind !== "probe") return demand;
    const asked = JSON.stringify(demand.probe);
    const checks = this.run.spec.gate?.checks.filter(({ probe }) => JSON.stringify(probe) === asked) ?? [];
    if (!checks.some(({ readsData }) => readsData)) this.unread.add(demand.id);
    const probe = this.standIns.find(({ name }) => name === checks[0]?.name)?.probe;
    return { ...demand, probe: probe ?? { type: "apiServer" } };
  }

  private eventOf(event: WaitEvent): WaitEvent {
    if (event.type !== "probed" || !event.result.data || !this.unread.has(event.id))
      return this.concealer.conceal(event);
    return { ...event, result: { ...event.result, data: {} } };
  }

  private write(line: Step | End): void {
    this.file.write(this.concealer.lineOf(this.redact(line)));
  }

  private redact<T>(value: T): T {
    return this.run.spec.gate?.redact(value) ?? value;
  }
}

function unlessEmpty<T>(list: readonly T[]): readonly T[] | undefined {
  return list.length > 0 ? list : undefined;
}
