import type { Demand, WaitEvent } from "../model/demand.ts";
import { earliest, type Moment } from "./moments.ts";

/** An event that answers a demand. */
export type Answer = Extract<WaitEvent, { readonly id: string }>;

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;

/** Something that is to be done later, unless it is cancelled. */
export interface Timer {
  cancel(): void;
}

/** All of a tracker's dealings with its host: demands go out, answers come back, and time passes. */
export class Exchange {
  /** The time of the events being applied, in milliseconds. */
  now = 0;
  /** The number of the step that is under way. */
  step = 0;
  private readonly context: string | undefined;
  private readonly receivers = new Map<string, (answer: Answer) => void>();
  private readonly unsent = new Map<string, Demand>();
  private readonly withdrawn: string[] = [];
  private readonly timers = new Set<{ at: number; run(): void }>();
  private made = 0;

  /** `context` names the cluster, where a wait has several. */
  constructor(context: string | undefined) {
    this.context = context;
  }

  /** Makes a demand, and gives its id. `label` is for a person who reads the id, and holds nothing secret. */
  demand(label: string, demand: Without<Demand, "id">, receive: (answer: Answer) => void): string {
    const { context } = this;
    const id = [context, demand.kind, label, this.made++].filter((part) => part !== undefined).join(" ");
    this.receivers.set(id, receive);
    this.unsent.set(id, { ...demand, id, ...(context !== undefined && { context }) });
    return id;
  }

  withdraw(id: string): void {
    if (this.receivers.delete(id) && !this.unsent.delete(id)) this.withdrawn.push(id);
  }

  /** Hands an answer to whoever asked. One for an unknown id is dropped. */
  receive(answer: Answer): void {
    this.receivers.get(answer.id)?.(answer);
  }

  /** What the host has not been told yet. */
  takeNews(): { demands: Demand[]; withdrawn: string[] } {
    const demands = [...this.unsent.values()];
    this.unsent.clear();
    return { demands, withdrawn: this.withdrawn.splice(0) };
  }

  after(milliseconds: number, run: () => void): Timer {
    const timer = { at: this.now + milliseconds, run };
    this.timers.add(timer);
    return { cancel: () => this.timers.delete(timer) };
  }

  runDueTimers(): void {
    for (const timer of this.timers) if (timer.at <= this.now && this.timers.delete(timer)) timer.run();
  }

  nextTimer(): Moment {
    return earliest(...Array.from(this.timers, ({ at }) => at));
  }
}
