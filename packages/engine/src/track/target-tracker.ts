import { asMap, asText, type Identity, type JsonMap, matchesGlob } from "@kready/basics";
import type { ResourceType, UnreadApi } from "../model/demand.ts";
import type { FullTarget, Target, TypeRef } from "../model/target.ts";
import type { Entry } from "../store/entry.ts";
import type { Feed, FeedListener } from "../store/feed.ts";
import type { Source, SourceState } from "../store/source.ts";
import { keyOfResource } from "../store/store.ts";
import type { TypeSource } from "../store/type-source.ts";
import { isIgnored } from "./assess.ts";
import { Declaration } from "./declaration.ts";
import { Member, type Membership } from "./member.ts";
import type { Role } from "./role.ts";

/** Where a target stands in its set. */
export interface Placing {
  readonly set: Membership;
  /** The members of every target of the set, by key. */
  readonly all: Map<string, Member>;
  /** It takes its objects from one feed for the whole cluster, unless that is forbidden. */
  readonly readsCluster: boolean;
  /** Told of the targets that its feed brings. */
  brought(targets: readonly Target[]): void;
}

/** One kind of a target. */
export interface TargetFeed {
  /** `group/kind`, with which the keys of its members begin. */
  readonly id: string;
  readonly resource: ResourceType;
  readonly namespace: string | undefined;
  readonly feed: Feed;
  readonly listener: FeedListener;
}

/** Follows one target: resolves its types, listens to their feeds, and keeps its share of a set's members. */
export class TargetTracker {
  target: FullTarget;
  readonly set: Membership;
  /** Its members, by their key in the set. */
  readonly members = new Map<string, Member>();
  readonly types: readonly TypeSource[];
  readonly feeds = new Map<string, TargetFeed>();
  private readonly placing: Placing;
  /** The members that do not count as a match. */
  private readonly replaced = new Set<Member>();
  /** For each object of which the target's `where` cannot tell, why not. */
  private readonly problems = new Map<string, string>();
  /** Each name that the target gives, with its manifest if it has one. */
  private named: ReadonlyMap<string, Declaration | undefined> | undefined;

  constructor(target: FullTarget, placing: Placing) {
    const { store, mode } = placing.set.context;
    this.target = target;
    this.placing = placing;
    this.set = placing.set;
    this.types = (typeof target.type === "string" ? target.type.split(",") : [target.type]).map((ref) =>
      store.type(ref),
    );
    for (const type of this.types) {
      type.listeners.add(this.openFeeds);
      if (this.isEverything && mode === "watch") type.follow();
    }
  }

  get isEverything(): boolean {
    return this.target.type === "*";
  }

  get hasMatch(): boolean {
    return this.members.size > this.replaced.size;
  }

  /** What the target's `where` could not decide. */
  get problem(): string | undefined {
    return this.problems.values().next().value;
  }

  /** Starts to follow a target of the same type and namespace. The members that it still names stay as they are. */
  follow(target: FullTarget): void {
    const declared = new Map(
      target.declared?.map((object) => [
        asMap(object.metadata).name,
        new Declaration({ object, appliedAt: target.appliedAt }),
      ]),
    );
    this.target = target;
    this.named = target.names && new Map(target.names.map((name) => [name, declared.get(name)]));
    for (const key of this.members.keys()) if (!this.named?.has(nameIn(key))) this.drop(key);
    for (const kind of this.feeds.values()) this.leaveFeed(kind);
    this.openFeeds();
  }

  stop(): void {
    for (const type of this.types) type.listeners.delete(this.openFeeds);
    for (const kind of this.feeds.values()) this.leaveFeed(kind);
    for (const key of this.members.keys()) this.drop(key);
  }

  /** Its types and feeds, save those in which all is ignored. One look still awaits what was asked for, to report it. */
  sources(): Source[] {
    const { names = [""], bringsTargets } = this.target;
    const awaitsAll = this.set.context.mode === "look" && !this.isEverything;
    const matters = ({ feed, resource }: TargetFeed): boolean =>
      bringsTargets || (awaitsAll && feed.state === "loading") || !names.every((name) => this.ignores(resource, name));
    return [...this.types, ...[...this.feeds.values()].filter(matters).map(({ feed }) => feed)];
  }

  /** The APIs that are down, and may hold objects of this target that `--ignore` does not name. */
  unreadApis(): UnreadApi[] {
    const matters = ({ group, holdsNothing }: UnreadApi): boolean =>
      !holdsNothing && !this.ignores({ group, version: "v1", kind: "" }, "");
    return this.types.flatMap(({ unread }) => unread.filter(matters));
  }

  /** What an object of this target is called, as far as that is known. */
  identityIn(type: TypeRef | ResourceType, name: string): Identity {
    if (typeof type === "string") return { apiVersion: "", kind: type, namespace: this.target.namespace, name };
    const apiVersion = [type.group, type.version].filter(Boolean).join("/");
    const namespace = "namespaced" in type ? this.namespaceOf(type) : this.target.namespace;
    return { apiVersion, kind: type.kind, namespace, name };
  }

  /** Whether `--ignore` or the target itself excuses a name, or with no name the whole type. */
  ignores(type: TypeRef | ResourceType, name: string): boolean {
    const { criteria } = this.set;
    if (this.target.ignored?.includes(name)) return true;
    const resource = typeof type !== "string" && "plural" in type ? type : undefined;
    return !!criteria.ignore?.length && isIgnored(criteria, this.identityIn(type, name), resource);
  }

  private namespaceOf(type: ResourceType): string | undefined {
    if (!type.namespaced || this.target.allNamespaces) return undefined;
    return this.target.namespace ?? this.types.find(({ isRead }) => isRead)?.namespace;
  }

  /** Listens to a feed for each kind that the types stand for now. A kind may go, and come back as another. */
  private readonly openFeeds = (): void => {
    if (this.set.context.mode !== "look" && this.unreadApis().length > 0) for (const type of this.types) type.follow();
    const isWanted = ({ namespaced }: ResourceType): boolean =>
      namespaced || !this.isEverything || !!this.target.allNamespaces;
    const served = new Map(this.types.flatMap(({ resources }) => resources).map((each) => [idOf(each), each]));
    for (const kind of this.feeds.values()) {
      const now = served.get(kind.id);
      const hasChanged = !now || keyOfResource(now) !== keyOfResource(kind.resource);
      if (!(hasChanged && kind.feed.state === "missing") && now?.namespaced !== !kind.resource.namespaced) continue;
      this.leaveFeed(kind);
      for (const key of this.keysOf(kind)) this.drop(key);
    }
    for (const [id, resource] of served) {
      if (!this.feeds.has(id) && isWanted(resource)) this.listen(resource, this.placing.readsCluster);
    }
  };

  private listen(resource: ResourceType, readsCluster: boolean): void {
    const { names, selector, fieldSelector } = this.target;
    const namespace = this.namespaceOf(resource);
    const isWide = readsCluster && namespace !== undefined;
    const extent = isWide ? {} : { namespace, names, selector, fieldSelector };
    const feed = this.set.context.store.kind({ resource }).open(extent, isWide);
    const isOwn = ({ key }: Entry): boolean =>
      !isWide || (key.startsWith(`${namespace}/`) && !!this.named?.has(nameIn(key)));
    const listener: FeedListener = {
      put: (entry) => isOwn(entry) && this.put(kind, entry),
      remove: (entry) => this.remove(`${kind.id}/${entry.key}`),
      brought: this.placing.brought,
      changed: (before) => {
        if (!isWide || feed.state !== "forbidden") return this.changed(kind, before);
        this.leaveFeed(kind);
        this.listen(resource, false);
      },
    };
    const kind: TargetFeed = { id: idOf(resource), resource, namespace, feed, listener };
    this.feeds.set(kind.id, kind);
    feed.listeners.add(listener);
    for (const entry of feed.entries.values()) listener.put(entry);
    if (feed.state !== "loading") listener.changed("loading");
  }

  private leaveFeed({ id, feed, listener }: TargetFeed): void {
    feed.listeners.delete(listener);
    this.feeds.delete(id);
  }

  private keysOf({ id }: TargetFeed): string[] {
    return [...this.members.keys()].filter((key) => key.startsWith(`${id}/`));
  }

  private memberAt(key: string, { resource, feed }: TargetFeed): Member {
    const { ignored, mayBeAbsent, bringsTargets } = this.target;
    const name = nameIn(key);
    const role: Role = {
      type: resource,
      selected: !this.named,
      ignored: ignored?.includes(name),
      mayBeAbsent: mayBeAbsent?.includes(name),
      declared: this.named?.get(name),
      bringsTargets,
    };
    const member = this.placing.all.get(key) ?? new Member(this.set, role);
    if (!this.members.has(key)) member.targets++;
    if (member.targets === 1) member.role = role;
    member.feed = feed;
    this.placing.all.set(key, member);
    this.members.set(key, member);
    return member;
  }

  /** Lets go of a member. It leaves the set with its last target. */
  private drop(key: string): void {
    const member = this.members.get(key);
    if (!member) return;
    this.members.delete(key);
    this.replaced.delete(member);
    if (--member.targets > 0) return;
    member.leave();
    this.placing.all.delete(key);
  }

  private put(kind: TargetFeed, entry: Entry): void {
    const key = `${kind.id}/${entry.key}`;
    if (!this.selects(key, entry.object)) {
      this.drop(key);
      return;
    }
    const member = this.memberAt(key, kind);
    member.update(entry, kind.feed.state !== "current");
    this.replaced[member.assessment.ignored === "replaced" ? "add" : "delete"](member);
  }

  private selects(key: string, object: JsonMap): boolean {
    const { where, excludeNamespaces } = this.target;
    const { namespace, labels } = asMap(object.metadata);
    // The server gives each namespace its own name as this label.
    const home = asText(namespace ?? asMap(labels)["kubernetes.io/metadata.name"]);
    if (home && excludeNamespaces?.some((glob) => matchesGlob(glob, home))) return false;
    const answer = where?.(object, this.set.context.exchange.backlog.charge) ?? true;
    if (typeof answer === "object") this.problems.set(key, answer.error);
    else this.problems.delete(key);
    return answer === true;
  }

  private remove(key: string): void {
    const { criteria, context } = this.set;
    const member = this.members.get(key);
    this.problems.delete(key);
    if (!member?.entry) return;
    // Its last state may be the only one that shows how it ended.
    if (context.mode !== "watch" && !member.outlivesObject) member.refresh();
    if (member.outlivesObject) return;
    const staysAsAbsent = this.named || (criteria.deleted && context.mode !== "watch");
    if (staysAsAbsent) member.miss(member.assessment.verdict);
    else this.drop(key);
  }

  private changed(kind: TargetFeed, before: SourceState): void {
    const { ledger, context } = this.set;
    const { id, feed, resource, namespace = "" } = kind;
    if (feed.state === "missing" && context.mode !== "look") {
      for (const type of this.types) type.follow();
      this.openFeeds();
    }
    if (feed.state !== "current" || before === "reloading") return;
    // Nothing is known of the time in which the feed was away, and the members may have come from another.
    ledger.disturbedAt = context.exchange.now;
    for (const name of this.named?.keys() ?? []) {
      const key = `${id}/${namespace}/${name}`;
      if (feed.entries.has(`${namespace}/${name}`)) continue;
      if (this.members.get(key)?.entry) this.remove(key);
      else this.memberAt(key, kind).miss(this.identityIn(resource, name));
    }
  }
}

function idOf({ group, kind }: ResourceType): string {
  return `${group}/${kind}`;
}

function nameIn(key: string): string {
  return key.slice(key.lastIndexOf("/") + 1);
}
