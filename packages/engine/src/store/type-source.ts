import type { ResourceType, UnreadApi } from "../model/demand.ts";
import type { TypeRef } from "../model/target.ts";
import type { Answer, Exchange } from "./exchange.ts";
import { invalidate } from "./reader.ts";
import { type LossListener, Source } from "./source.ts";

/** What a type stands for in the cluster. */
export class TypeSource extends Source {
  readonly ref: TypeRef;
  resources: readonly ResourceType[] = [];
  /** The namespace of targets that name none. */
  namespace = "default";
  unread: readonly UnreadApi[] = [];
  /** The targets of this type. Each runs whenever it is resolved. */
  readonly listeners = new Set<() => void>();
  private readonly exchange: Exchange;
  private id: string;
  private isFollowed = false;

  constructor(ref: TypeRef, exchange: Exchange, onLoss: LossListener) {
    super(onLoss);
    this.ref = ref;
    this.exchange = exchange;
    this.id = this.ask();
  }

  override get isLossNews(): boolean {
    return this.listeners.size > 0 || super.isLossNews;
  }

  /** From now on, the host is to say whenever the type comes to stand for something else. */
  follow(): void {
    if (this.isFollowed) return;
    this.isFollowed = true;
    this.exchange.withdraw(this.id);
    this.id = this.ask();
  }

  private ask(): string {
    const demand = { kind: "type", type: this.ref, ...(this.isFollowed && { follow: true }) } as const;
    return this.exchange.demand(JSON.stringify(this.ref), demand, (answer) => this.receive(answer));
  }

  private receive(answer: Answer): void {
    // Once it is known, its feeds are what show an outage.
    if (answer.type === "lost" && this.state !== "current") this.enter(answer.cause, answer.message);
    if (answer.type !== "resolved") return;
    this.resources = answer.resources;
    this.namespace = answer.namespace ?? "default";
    this.unread = answer.unread ?? [];
    this.enter("current");
    invalidate(this.readers);
    for (const listener of [...this.listeners]) listener();
  }
}
