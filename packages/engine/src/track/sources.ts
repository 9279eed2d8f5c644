import { cached } from "@kready/basics";
import type { TypeRef } from "../model/demand.ts";
import type { Probe, ProbeResult } from "../model/probe.ts";
import type { AnsweredSource, SourceHost } from "./answered-source.ts";
import type { Exchange } from "./exchange.ts";
import { type FeedScope, FeedSource } from "./feed-source.ts";
import type { Source } from "./source.ts";
import { TypeSource } from "./type-source.ts";

/** The latest answer to a probe demand. */
export interface ProbeSource {
  result?: ProbeResult;
  /** The step at which it came, and that step's time. */
  step: number;
  time: number;
}

/** Makes a tracker's types, feeds and probes, so that those who ask for the same share one. */
export class Sources implements SourceHost {
  readonly exchange: Exchange;
  readonly once: boolean;
  private readonly notify: (message: string) => void;
  private readonly types = new Map<string, TypeSource>();
  private readonly feeds = new Map<string, FeedSource>();
  private readonly probes = new Map<string, ProbeSource>();
  /** The messages of the sources that are lost now, each with how many share it. */
  private readonly losses = new Map<string, number>();

  constructor(exchange: Exchange, once: boolean, notify: (message: string) => void) {
    this.exchange = exchange;
    this.once = once;
    this.notify = notify;
  }

  /** `listener` runs whenever the answer changes. With `follow`, the host is asked to keep the answer current. */
  type(type: TypeRef, listener: () => void, follow = false): TypeSource {
    const make = (): TypeSource => new TypeSource(this, follow ? { type, follow } : { type });
    const source = cached(this.types, JSON.stringify(type), make);
    source.listeners.push(listener);
    return source;
  }

  /** A feed that keeps no objects, and so cannot be shared. */
  feed(scope: FeedScope): FeedSource {
    return new FeedSource(this, scope, false);
  }

  /** A feed that keeps its objects, for those who join it later. */
  sharedFeed(scope: FeedScope): FeedSource {
    const { resource, ...selection } = scope;
    const key = JSON.stringify([resource.group, resource.version, resource.plural, selection]);
    for (const [each, feed] of this.feeds) if (feed.isClosed) this.feeds.delete(each);
    return cached(this.feeds, key, () => new FeedSource(this, scope, true));
  }

  /** The id of a probe never holds its fields, which may be secret. */
  probe(probe: Probe): ProbeSource {
    const { exchange } = this;
    return cached(this.probes, JSON.stringify(probe), () => {
      const source: ProbeSource = { step: 0, time: 0 };
      exchange.demand(probe.type, { kind: "probe", probe }, (answer) => {
        if (answer.type === "probed")
          Object.assign(source, { result: answer.result, step: exchange.step, time: exchange.now });
      });
      return source;
    });
  }

  /** Many sources are lost and found together, which is worth one notice each way. */
  onLoss(before: Source, after: AnsweredSource): void {
    if (after.message) {
      const sharing = this.losses.get(after.message) ?? 0;
      if (sharing === 0 && after.isLossNews) this.notify(after.message);
      this.losses.set(after.message, sharing + 1);
    }
    if (!before.message) return;
    const left = (this.losses.get(before.message) ?? 0) - 1;
    if (left > 0) this.losses.set(before.message, left);
    else this.losses.delete(before.message);
    if (left === 0 && before.state === "unreachable" && after.state === "current") this.notify("Connected again");
  }
}
