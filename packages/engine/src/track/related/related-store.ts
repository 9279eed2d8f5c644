import { cached, groupOf, type Identity } from "@kready/basics";
import type { KindInfo, RelatedLookup } from "../../model/verdict.ts";
import type { Source } from "../source.ts";
import type { Sources } from "../sources.ts";
import { type Dependant, invalidate, release, subscribe } from "./dependant.ts";
import { RelatedKind } from "./related-kind.ts";

/** What becomes of a query that only a warning makes: it is put off, it is answered, or it counts as a rule's does. */
export type WarningQueries = "deferred" | "answered" | "blocking";

/** Fetches related objects once something reads them. */
export class RelatedStore {
  private readonly sources: Sources;
  private readonly kinds = new Map<string, RelatedKind>();
  private warningQueries: WarningQueries;
  private readonly deferred = new Set<Dependant>();

  constructor(sources: Sources, warningQueries: WarningQueries) {
    this.sources = sources;
    this.warningQueries = warningQueries;
  }

  /** A lookup that registers `dependant` for whatever it reads, in place of what it read before. */
  lookupFor(dependant: Dependant): RelatedLookup {
    release(dependant);
    return (query) => {
      if (query.forWarnings && this.warningQueries === "deferred") {
        subscribe(dependant, this.deferred);
        return "pending";
      }
      const kind = cached(this.kinds, `${query.group}/${query.kind}`, () => new RelatedKind(this.sources, query));
      return kind.lookUp(query, { dependant, blocks: !query.forWarnings || this.warningQueries === "blocking" });
    };
  }

  /** From now on, what warnings read is fetched too. Says whether anything had been put off. */
  fetchForWarnings(): boolean {
    if (this.warningQueries !== "deferred") return false;
    this.warningQueries = "answered";
    invalidate(this.deferred);
    return this.deferred.size > 0;
  }

  /** Ends a step, by opening and closing feeds for what it asked. */
  plan(): void {
    for (const kind of this.kinds.values()) kind.plan();
  }

  /** What discovery said of a related object's kind. */
  readonly kindInfoOf = ({ apiVersion, kind }: Identity): KindInfo | undefined =>
    this.kinds.get(`${groupOf(apiVersion)}/${kind}`)?.type.resources[0]?.kindInfo;

  /** The sources that some status depends on now. */
  blocking(): Source[] {
    return [...this.kinds.values()].flatMap((kind) => kind.inUse(true));
  }

  /** Whether anything, be it only a warning, waits for a first answer. */
  isLoading(): boolean {
    return [...this.kinds.values()].some((kind) => kind.inUse(false).some(({ state }) => state === "loading"));
  }
}
