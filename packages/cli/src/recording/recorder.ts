import { asMap, asText } from "@kready/basics";
import { type Demand, type GatePlan, planGate, type WaitEvent, type WaitOptions as WaitSpec } from "@kready/engine";
import { version } from "../../package.json";
import type { Loop } from "../model/loop.ts";
import { UsageError } from "../model/usage-error.ts";
import { Concealer } from "./conceal.ts";
import { type End, FORMAT_VERSION, type Head, type Step } from "./format.ts";
import { mapTexts, namedParts } from "./probe-data.ts";
import type { RecordingFile } from "./recording-file.ts";

/** The run that is recorded. */
export interface Recorded extends Pick<Head, "command" | "began" | "shown" | "policies"> {
  readonly spec: WaitSpec;
  /** The kubeconfig context, once it is known. */
  context(): string | undefined;
}

/** Writes down all that a loop is told. */
export class Recorder {
  private readonly file: RecordingFile;
  private readonly run: Recorded;
  private readonly concealer: Concealer;
  private readonly gateText: string;
  /** The checks of the portable gate, whose probes stand in for the real ones. */
  private readonly standIns: GatePlan["checks"];
  private confirmed: [string, number][] = [];
  private context: string | undefined;

  constructor(file: RecordingFile, run: Recorded) {
    const { command, began, shown, policies } = run;
    const { engine: _engine, onChange: _onChange, gate: plan, targets, ...rest } = run.spec;
    const gate = plan?.portable();
    this.file = file;
    this.run = run;
    this.gateText = JSON.stringify(gate ?? "");
    this.concealer = new Concealer(quotedIn(JSON.stringify([policies, gate, rest.for, rest.require])));
    this.standIns = (gate && planGate(gate).plan?.checks) ?? [];
    const head = {
      apiVersion: "kready/v1",
      kind: "Recording",
      formatVersion: FORMAT_VERSION,
      release: version,
    } as const;
    const asked = { wait: this.redact({ ...rest, targets: this.concealer.conceal(targets) }), gate };
    // The policies stay as they are, though one may spell what looks like a secret.
    file.write(
      JSON.stringify({ ...head, command, began, shown, ...JSON.parse(this.concealer.lineOf(asked)), policies }),
    );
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

  /** Ends the recording, with how the run has ended. One that kready's own fault has ended is left cut short. */
  end(ending: { readonly outcome: End["outcome"] } | { readonly error: unknown }, signal?: AbortSignal): void {
    if ("outcome" in ending)
      this.write({ end: true, outcome: ending.outcome, signal: asText(signal?.reason) || undefined });
    else if (ending.error instanceof UsageError)
      this.write({ end: true, errors: ending.error.diagnostics.map(({ message }) => message) });
  }

  private demandOf(demand: Demand): Demand {
    if (demand.kind !== "probe") return demand;
    const asked = JSON.stringify(demand.probe);
    const check = this.run.spec.gate?.checks.find(({ probe }) => JSON.stringify(probe) === asked);
    const probe = this.standIns.find(({ name }) => name === check?.name)?.probe;
    return { ...demand, probe: probe ?? { type: "apiServer" } };
  }

  private eventOf(event: WaitEvent): WaitEvent {
    if (event.type !== "probed" || !event.result.data) return this.concealer.conceal(event);
    // Text by text, since the gate spares fields such as `state` that are a report's own.
    const data = mapTexts(namedParts(event.result.data, this.gateText), (text) => this.redact(text));
    return { ...event, result: { ...event.result, data: asMap(this.concealer.conceal(data)) } };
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

/** The texts that expressions have in quotes. */
function quotedIn(json: string): Set<string> {
  return new Set(
    Array.from(json.matchAll(/'([^'"\\]*)'|\\"([^'"\\]*)\\"/g), ([, single, double]) => single ?? double ?? ""),
  );
}
