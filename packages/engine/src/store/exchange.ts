import type { Demand, WaitEvent } from "../model/demand.ts";
import type { Backlog } from "./backlog.ts";

/** An event that answers a demand. */
export type Answer = Extract<WaitEvent, { readonly id: string }>;

type Without<T, Key extends PropertyKey> = T extends unknown ? Omit<T, Key> : never;

/** All of one cluster's dealings with the host: demands go out, answers come back, and time passes. */
export class Exchange {
  /** The host's time, in milliseconds. Every moment in the loop is on this clock. */
  now = 0;
  /** How far the server's clock is ahead of that. Policies and the timestamps in objects are on the server's. */
  clockOffset = 0;
  /** The number of the step that is under way. */
  step = 0;
  readonly backlog: Backlog;
  private readonly context: string | undefined;
  private readonly receivers = new Map<string, (answer: Answer) => void>();
  private readonly unsent = new Map<string, Demand>();
  private readonly withdrawn: string[] = [];
  private made = 0;
  /** Each judgement asks for the time, which is the same throughout a step. */
  private lastDate = new Date(0);

  /** `context` names the cluster, where a wait has several. They share one backlog. */
  constructor(context: string | undefined, backlog: Backlog) {
    this.context = context;
    this.backlog = backlog;
  }

  get serverTime(): Date {
    const time = this.now + this.clockOffset;
    if (this.lastDate.getTime() !== Math.trunc(time)) this.lastDate = new Date(time);
    return this.lastDate;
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

  /** Hands an answer to whoever asked, one object at a time. One for an unknown id is dropped. */
  receive(answer: Answer): void {
    if (!this.receivers.has(answer.id)) return;
    const deliver = (part: Answer): void => this.backlog.add(() => this.receivers.get(answer.id)?.(part));
    if (answer.type === "clock") this.clockOffset = answer.offset;
    else if (answer.type !== "objects") deliver(answer);
    else for (const object of answer.objects) deliver({ ...answer, objects: [object] });
  }

  /** What the host has not been told yet. */
  takeNews(): { demands: Demand[]; withdrawn: string[] } {
    const demands = [...this.unsent.values()];
    this.unsent.clear();
    return { demands, withdrawn: this.withdrawn.splice(0) };
  }
}
