import { cached } from "@kready/basics";
import type { ResourceType } from "../model/demand.ts";
import type { Probe, ProbeResult } from "../model/probe.ts";
import type { TypeRef } from "../model/target.ts";
import type { RelatedLookup, RelatedQuery } from "../model/verdict.ts";
import type { Extent } from "./choose-extents.ts";
import type { Entry } from "./entry.ts";
import type { Exchange } from "./exchange.ts";
import { Feed } from "./feed.ts";
import { type KindScope, KindStore } from "./kind-store.ts";
import type { Reader } from "./reader.ts";
import type { LossListener, Source } from "./source.ts";
import { TypeSource } from "./type-source.ts";

/** The latest answer to a probe demand. */
export interface ProbeSource {
  readonly id: string;
  result?: ProbeResult;
  /** The step at which it came. */
  step: number;
  /** When its attempt began. */
  time: number;
}

/** All that is known of one cluster: its types, one copy of each object that anything reads, and the probes. */
export class Store {
  readonly exchange: Exchange;
  /** The entry that an object in a lookup's answer, or a verdict, belongs to. */
  readonly entryOf = new WeakMap<object, Entry>();
  private readonly notify: (message: string) => void;
  private readonly types = new Map<string, TypeSource>();
  private readonly kinds = new Map<string, KindStore>();
  private readonly probes = new Map<string, ProbeSource>();
  /** The sources whose loss has been told, by its message. */
  private readonly losses = new Map<string, Set<Source>>();

  constructor(exchange: Exchange, notify: (message: string) => void) {
    this.exchange = exchange;
    this.notify = notify;
  }

  type(ref: TypeRef): TypeSource {
    const key = typeof ref === "string" ? ref : `${ref.group}/${ref.version}/${ref.kind}`;
    return cached(this.types, key, () => new TypeSource(ref, this.exchange, this.onLoss));
  }

  kind(scope: KindScope): KindStore {
    const { exchange, onLoss, entryOf } = this;
    const register = (entry: Entry): unknown => entryOf.set(entry.object, entry);
    const key = `${keyOfResource(scope.resource)} ${scope.metadataOnly} ${scope.fieldSelector}`;
    return cached(this.kinds, key, () => new KindStore(scope, { exchange, onLoss, register }));
  }

  /** The id of a probe never holds its fields, which may be secret. */
  probe(probe: Probe): ProbeSource {
    const { exchange } = this;
    return cached(this.probes, JSON.stringify(probe), () => {
      const id = exchange.demand(probe.type, { kind: "probe", probe }, (answer) => {
        if (answer.type === "probed")
          Object.assign(source, { result: answer.result, step: exchange.step, time: answer.askedAt ?? exchange.now });
      });
      const source: ProbeSource = { id, step: 0, time: 0 };
      return source;
    });
  }

  /** Answers a query for related objects, which are fetched from now on. The reader is told when the answer changes. */
  lookUp(query: RelatedQuery, reader: Reader, decides: boolean): ReturnType<RelatedLookup> {
    const type = this.type(query.type ?? { group: query.group, kind: query.kind });
    const [resource] = type.resources;
    const source = resource ? this.kind(scopeOf(query, resource)).sourceFor(extentOf(query, resource)) : type;
    source.join(reader, decides, query.optional);
    if (source instanceof Feed && source.isRead) return source.find(query, reader);
    // During an outage the answer is not known yet, which is not the same as "cannot be had".
    if (source.state !== "missing") return source.state === "forbidden" ? undefined : "pending";
    if (source !== type) {
      // The kind may come back as another.
      type.follow();
      type.join(reader, false);
    }
    return query.required ? undefined : [];
  }

  /** Opens and closes feeds for what has been asked. */
  plan(): void {
    for (const kind of this.kinds.values()) kind.plan();
  }

  sources(): Source[] {
    return [...this.types.values(), ...[...this.kinds.values()].flatMap((kind) => kind.sources())];
  }

  /** Many sources are lost and found together, which is worth one notice each way. */
  private readonly onLoss: LossListener = (source, before) => {
    const earlier = this.losses.get(before.message);
    if (earlier?.delete(source) && earlier.size === 0) {
      this.losses.delete(before.message);
      if (before.state === "unreachable" && source.state === "current") this.notify("Connected again");
    }
    if (!source.message || !source.isLossNews) return;
    if (!this.losses.has(source.message)) this.notify(source.message);
    cached(this.losses, source.message, () => new Set()).add(source);
  };
}

/** The same for kinds whose objects are fetched and judged alike. */
export function keyOfResource({ group, version, plural, namespaced, kindInfo }: ResourceType): string {
  return `${plural}.${version}.${group} ${namespaced} ${kindInfo?.statusSubresource} ${kindInfo?.statusInSchema}`;
}

function scopeOf({ type, constantFields }: RelatedQuery, resource: ResourceType): KindScope {
  const isSecret = resource.group === "" && resource.kind === "Secret";
  return { resource, metadataOnly: isSecret || type !== undefined || undefined, fieldSelector: constantFields };
}

function extentOf({ namespace, name, selector, fieldSelector }: RelatedQuery, { namespaced }: ResourceType): Extent {
  const within = namespaced ? namespace : undefined;
  if (name) return { namespace: within, names: [name] };
  return { namespace: within, selector: selector || undefined, fieldSelector };
}
