import { asMap, type Identity, identityOf, type JsonMap, matchesGlob } from "@kready/basics";
import type { ResourceType, TypeRef } from "../model/demand.ts";
import type { FullTarget } from "../model/target.ts";
import { isIgnored } from "./assess.ts";
import { Member, type Membership } from "./member.ts";
import type { Source, SourceState } from "./source.ts";
import { type Sharing, TargetFeed } from "./target-feed.ts";
import type { TypeSource } from "./type-source.ts";

/** Where a target stands in its set. */
export interface Placing {
  readonly set: Membership;
  /** The members of every target of the set, by key. */
  readonly all: Map<string, Member>;
  readonly sharing: Sharing;
}

/** Follows one target: resolves its types, opens their feeds, and keeps its share of a set's members. */
export class TargetTracker {
  readonly target: FullTarget;
  readonly set: Membership;
  /** Its members, by their key in the set. */
  readonly members = new Map<string, Member>();
  readonly types: readonly { readonly ref: TypeRef; readonly source: TypeSource }[];
  /** By `group/kind`. */
  readonly feeds = new Map<string, TargetFeed>();
  private readonly placing: Placing;
  /** The members that do not count as a match. */
  private readonly replaced = new Set<Member>();
  /** For each object of which the target's `where` cannot tell, why not. */
  private readonly problems = new Map<string, string>();
  private readonly declared: ReadonlyMap<unknown, JsonMap>;

  constructor(target: FullTarget, placing: Placing) {
    const { sources, mode } = placing.set.context;
    this.target = target;
    this.placing = placing;
    this.set = placing.set;
    this.declared = new Map(target.declared?.map((object) => [asMap(object.metadata).name, object]));
    const refs = typeof target.type === "string" ? target.type.split(",") : [target.type];
    // A strict wait must learn when an API that was down is back.
    const follow = this.isEverything && (mode === "watch" || (mode === "wait" && !!this.set.criteria.strict));
    this.types = refs.map((ref) => ({ ref, source: sources.type(ref, () => this.openFeeds(), follow) }));
    this.openFeeds();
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

  /** Its types and feeds, save those in which all is ignored. One look still awaits what was asked for, to report it. */
  sources(): Source[] {
    const { names = [""] } = this.target;
    const isAwaited = ({ state }: Source): boolean =>
      state === "loading" && this.set.context.mode === "look" && !this.isEverything;
    const matters = (feed: TargetFeed): boolean =>
      isAwaited(feed) || !names.every((name) => this.ignores(feed.scope.resource, name));
    return [...this.types.map(({ source }) => source), ...[...this.feeds.values()].filter(matters)];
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
    return this.target.namespace ?? this.types.find(({ source }) => source.state === "current")?.source.namespace;
  }

  private openFeeds(): void {
    const { names, selector, fieldSelector, allNamespaces } = this.target;
    for (const resource of this.types.flatMap(({ source }) => source.resources)) {
      const id = `${resource.group}/${resource.kind}`;
      const isOutsideNamespace = this.isEverything && !allNamespaces && !resource.namespaced;
      if (this.feeds.has(id) || isOutsideNamespace) continue;
      const scope = { resource, namespace: this.namespaceOf(resource), names, selector, fieldSelector };
      const feed: TargetFeed = new TargetFeed(this.set.context.sources, scope, {
        sharing: this.placing.sharing === "cluster" && !scope.namespace ? "own" : this.placing.sharing,
        listener: {
          put: (key, object) => this.put(`${id}/${key}`, object, feed),
          remove: (key, last) => this.remove(`${id}/${key}`, feed, last),
          changed: (before) => this.changed(id, feed, before),
        },
      });
      this.feeds.set(id, feed);
      feed.start();
    }
    for (const [id, feed] of this.feeds) this.closeIfWithdrawn(id, feed);
  }

  /** Everything no longer includes a kind whose definition is gone. Its feed would ask for it for ever. */
  private closeIfWithdrawn(id: string, feed: TargetFeed): void {
    if (!this.isEverything || feed.state !== "missing") return;
    const isServed = ({ group, kind }: ResourceType): boolean => `${group}/${kind}` === id;
    if (this.types.some(({ source }) => source.resources.some(isServed))) return;
    this.feeds.delete(id);
    feed.stop();
  }

  private hold(key: string, name: string, type: ResourceType): Member {
    const held = this.members.get(key);
    if (held) return held;
    const { names, ignored } = this.target;
    const role = { type, selected: !names, ignored: ignored?.includes(name), declared: this.declared.get(name) };
    const member = this.placing.all.get(key) ?? new Member(this.set, role);
    member.holders++;
    this.placing.all.set(key, member);
    this.members.set(key, member);
    return member;
  }

  /** Lets go of a member. It leaves the set with its last holder. */
  private drop(key: string): void {
    const member = this.members.get(key);
    if (!member) return;
    this.members.delete(key);
    this.replaced.delete(member);
    if (--member.holders > 0) return;
    member.leave();
    this.placing.all.delete(key);
  }

  private put(key: string, object: JsonMap, feed: TargetFeed): void {
    if (!this.selects(key, object)) {
      this.drop(key);
      return;
    }
    const member = this.hold(key, key.slice(key.lastIndexOf("/") + 1), feed.scope.resource);
    member.feed = feed;
    member.update(object, feed.state !== "current");
    if (member.assessment.ignored === "replaced") this.replaced.add(member);
    else this.replaced.delete(member);
  }

  private selects(key: string, object: JsonMap): boolean {
    const { where, excludeNamespaces } = this.target;
    if (excludeNamespaces?.length) {
      const { kind, namespace, name } = identityOf(object);
      const home = namespace ?? (kind === "Namespace" ? name : undefined);
      if (home !== undefined && excludeNamespaces.some((glob) => matchesGlob(glob, home))) return false;
    }
    const answer = where?.(object) ?? true;
    if (typeof answer === "object") this.problems.set(key, answer.error);
    else this.problems.delete(key);
    return answer === true;
  }

  private remove(key: string, feed: TargetFeed, last?: JsonMap): void {
    // Its last state may be the only one that shows how it ended.
    const mayHaveEnded = this.members.get(key)?.outlivesObject === false && this.set.context.mode !== "watch";
    if (last && mayHaveEnded) this.put(key, last, feed);
    this.problems.delete(key);
    const member = this.members.get(key);
    if (!member || member.outlivesObject) return;
    const { verdict } = member.assessment;
    const isAwaitedDeletion = this.set.criteria.deleted && this.set.context.mode !== "watch";
    const staysAsAbsent = this.target.names || isAwaitedDeletion;
    if (staysAsAbsent) member.miss(verdict, this.target.mayBeAbsent?.includes(verdict.name));
    else this.drop(key);
  }

  private changed(id: string, feed: TargetFeed, before: SourceState): void {
    const { ledger, context } = this.set;
    this.closeIfWithdrawn(id, feed);
    if (feed.state !== "current") return;
    // Nothing is known of the time in which the feed was away.
    if (before !== "reloading") ledger.disturbedAt = context.exchange.now;
    const { resource, namespace = "" } = feed.scope;
    for (const name of this.target.names ?? []) {
      const key = `${id}/${namespace}/${name}`;
      if (this.members.has(key)) continue;
      this.hold(key, name, resource).miss(this.identityIn(resource, name), this.target.mayBeAbsent?.includes(name));
    }
  }
}
