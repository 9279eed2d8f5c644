import type { ResourceType, TypeDemand } from "../model/demand.ts";
import { AnsweredSource, type SourceHost } from "./answered-source.ts";
import type { Answer } from "./exchange.ts";

/** What a type stands for in the cluster. */
export class TypeSource extends AnsweredSource {
  resources: readonly ResourceType[] = [];
  /** The namespace of targets that name none. */
  namespace = "default";
  /** The APIs that the type may stand for too, but that could not be asked. */
  unread: readonly string[] = [];
  /** Each runs whenever the answer changes. */
  readonly listeners: (() => void)[] = [];

  constructor(host: SourceHost, wanted: Pick<TypeDemand, "type" | "follow">) {
    super(host);
    host.exchange.demand(JSON.stringify(wanted.type), { kind: "type", ...wanted }, (answer) => this.receive(answer));
  }

  protected override entered(): void {
    for (const listener of this.listeners) listener();
  }

  private receive(answer: Answer): void {
    // Once it is known, its feeds are what show an outage.
    if (answer.type === "lost" && this.state !== "current") this.lose(answer.cause, answer.message);
    if (answer.type !== "resolved") return;
    this.resources = answer.resources;
    this.namespace = answer.namespace ?? "default";
    this.unread = answer.unread ?? [];
    this.enter("current");
  }
}
