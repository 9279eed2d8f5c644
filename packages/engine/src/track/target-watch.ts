import type { Identity, JsonMap } from "@kready/basics";
import type { ResourceType, TypeRef } from "../model/demand.ts";
import type { FullTarget } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import { type Assessment, assessAbsent, isIgnored } from "./assess.ts";
import { Member, type Membership } from "./member.ts";
import { type FeedSource, listen, type Source, type TypeSource } from "./sources.ts";

/** Follows one target: resolves its types, opens their feeds, and keeps its share of a set's members. */
export class TargetWatch {
  readonly target: FullTarget;
  /** Its members, by their key in the set. */
  readonly members = new Map<string, Member>();
  /** The first error of the target's `where`. */
  problem: string | undefined;
  private readonly set: Membership;
  private readonly all: Map<string, Member>;
  private readonly types: { ref: TypeRef; source: TypeSource }[];
  private readonly feeds: FeedSource[] = [];
  private readonly opened = new Set<string>();
  /** The members that do not count as a match. */
  private readonly replaced = new Set<Member>();

  /** `all` holds the members of every target of the set. */
  constructor(target: FullTarget, set: Membership, all: Map<string, Member>) {
    this.target = target;
    this.set = set;
    this.all = all;
    const refs = typeof target.type === "string" ? target.type.split(",") : [target.type];
    this.types = refs.map((ref) => ({ ref, source: set.context.sources.type(ref, () => this.open()) }));
    this.open();
  }

  /** Its types and feeds, save those in which all is ignored. One look still awaits what was asked for, to report it. */
  sources(): Source[] {
    const { type, names = [""] } = this.target;
    const matters = ({ state, demand: { resource } }: FeedSource): boolean =>
      (state === "loading" && this.set.context.once && type !== "*") ||
      !names.every((name) => this.ignores(resource, name));
    return [...this.types.map(({ source }) => source), ...this.feeds.filter(matters)];
  }

  /** Rows for what has no member: a type that is not known, a feed that cannot be read, an empty selection. */
  gaps(): Assessment[] {
    const unresolved = this.types.filter(({ source }) => source.state !== "current");
    const gaps = unresolved.flatMap(({ ref, source }) => this.gapsOf(ref, source));
    if (this.members.size > this.replaced.size && !this.problem) return gaps;
    const unread = this.feeds.filter((feed) => feed.state !== "current" && feed.state !== "reloading");
    if (this.target.type !== "*") gaps.push(...unread.flatMap((feed) => this.gapsOf(feed.demand.resource, feed)));
    if (this.problem) return [...gaps, this.wholeGap("Unknown", "RuleError", this.problem)];
    const { allowEmpty, deleted } = this.set.criteria;
    const complete = unresolved.length === 0 && this.sources().every(({ state }) => /current|reloading/.test(state));
    if (!complete || this.target.names || allowEmpty || deleted) return gaps;
    const { selector, fieldSelector } = this.target;
    const terms = [selector, fieldSelector].filter(Boolean).join(",");
    const namespace = this.feeds.find((feed) => feed.demand.namespace)?.demand.namespace;
    const message = `${terms ? `Nothing matches ${terms}` : "There are none"}${namespace ? ` in namespace ${namespace}` : ""}`;
    return [this.wholeGap("NotFound", "NoMatch", message)];
  }

  private wholeGap(status: Verdict["status"], reason: string, message: string): Assessment {
    const only = this.feeds.length === 1 ? this.feeds[0]?.demand.resource : undefined;
    const identity = this.identityIn(only ?? this.target.type, "");
    return { ready: false, verdict: { ...identity, status, reason, message } };
  }

  private gapsOf(type: TypeRef | ResourceType, { state, message }: Source): Assessment[] {
    return (this.target.names ?? [""]).map((name) => {
      const identity = this.identityIn(type, name);
      if (state !== "missing") {
        const reason = state === "loading" ? "Loading" : state === "forbidden" ? "Forbidden" : "Unreachable";
        const verdict: Verdict = { ...identity, status: "Unknown", reason, message: message || "No answer yet" };
        return this.ignores(type, name) ? { verdict, ready: true, ignored: "asked" } : { verdict, ready: false };
      }
      const ignored = this.isIgnored(name) || this.target.mayBeAbsent?.includes(name);
      const absent = assessAbsent(identity, this.set.criteria, { selected: false, ignored });
      // A type that was typed and is not known may be a typo, so its absence proves no deletion.
      const ready = absent.ready && (typeof type !== "string" || !!absent.ignored);
      return { ...absent, ready, verdict: { ...absent.verdict, reason: "TypeNotFound", message } };
    });
  }

  private identityIn(type: TypeRef | ResourceType, name: string): Identity {
    if (typeof type === "string") return { apiVersion: "", kind: type, namespace: this.target.namespace, name };
    const apiVersion = [type.group, type.version].filter(Boolean).join("/");
    const namespace = "namespaced" in type ? this.namespaceOf(type) : this.target.namespace;
    return { apiVersion, kind: type.kind, namespace, name };
  }

  private namespaceOf(type: ResourceType): string | undefined {
    if (!type.namespaced || this.target.allNamespaces) return undefined;
    return this.target.namespace ?? this.types.find(({ source }) => source.state === "current")?.source.namespace;
  }

  private isIgnored(name: string): boolean {
    return this.target.ignored?.includes(name) ?? false;
  }

  /** Whether `--ignore` or the target itself excuses a name, or with no name the whole type. */
  private ignores(type: TypeRef | ResourceType, name: string): boolean {
    const { criteria } = this.set;
    const resource = typeof type !== "string" && "plural" in type ? type : undefined;
    return this.isIgnored(name) || (!!criteria.ignore && isIgnored(criteria, this.identityIn(type, name), resource));
  }

  private open(): void {
    const { type, names, selector, fieldSelector, allNamespaces } = this.target;
    for (const resource of this.types.flatMap(({ source }) => source.resources)) {
      const id = `${resource.group}/${resource.kind}`;
      if (this.opened.has(id) || (type === "*" && !allNamespaces && !resource.namespaced)) continue;
      this.opened.add(id);
      const wanted = { resource, namespace: this.namespaceOf(resource), names, selector, fieldSelector };
      const feed = this.set.context.sources.feed(wanted, this.set.keepsObjects);
      this.feeds.push(feed);
      listen(feed, {
        put: (key, object) => this.put(`${id}/${key}`, object, feed),
        remove: (key, last) => this.remove(`${id}/${key}`, feed, last),
        changed: (before) => this.changed(id, feed, before),
      });
    }
  }

  private hold(key: string, name: string, type: ResourceType): Member {
    let member = this.members.get(key);
    if (member) return member;
    member =
      this.all.get(key) ?? new Member(this.set, { type, selected: !this.target.names, ignored: this.isIgnored(name) });
    member.holders++;
    this.all.set(key, member);
    this.members.set(key, member);
    return member;
  }

  /** Lets go of a member. It leaves the set with its last holder. */
  drop(key: string): void {
    const member = this.members.get(key);
    if (!member) return;
    this.members.delete(key);
    this.replaced.delete(member);
    if (--member.holders > 0) return;
    member.leave();
    this.all.delete(key);
  }

  private put(key: string, object: JsonMap, feed: FeedSource): void {
    const kept = this.target.where?.(object) ?? true;
    if (typeof kept === "string") this.problem ??= kept;
    if (kept !== true) {
      this.drop(key);
      return;
    }
    const member = this.hold(key, key.slice(key.lastIndexOf("/") + 1), feed.demand.resource);
    member.update(object, feed.state !== "current");
    if (member.assessment.ignored === "replaced") this.replaced.add(member);
    else this.replaced.delete(member);
  }

  private remove(key: string, feed: FeedSource, last?: JsonMap): void {
    // Its last state may be the only one that shows how it ended.
    if (last && this.members.has(key) && !this.members.get(key)?.outlivesObject()) this.put(key, last, feed);
    const member = this.members.get(key);
    if (!member || member.outlivesObject()) return;
    const { verdict } = member.assessment;
    if (this.target.names || this.set.criteria.deleted) {
      member.miss(verdict, this.target.mayBeAbsent?.includes(verdict.name));
    } else this.drop(key);
  }

  private changed(id: string, feed: FeedSource, before: Source["state"]): void {
    const { ledger, context } = this.set;
    ledger.version++;
    if (feed.state !== "current") return;
    if (before !== "reloading") ledger.disturbedAt = context.now;
    const { resource, namespace = "" } = feed.demand;
    for (const name of this.target.names ?? []) {
      const key = `${id}/${namespace}/${name}`;
      if (this.members.has(key)) continue;
      this.hold(key, name, resource).miss(this.identityIn(resource, name), this.target.mayBeAbsent?.includes(name));
    }
  }
}
