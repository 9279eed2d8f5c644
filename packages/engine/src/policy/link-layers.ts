import { type Diagnostic, describePlace, INHERITED, mistake, type Origin, placeOf, suggest } from "@kready/basics";

/** What policies and gates have in common. */
interface Extensible {
  readonly metadata: { readonly name: string };
  readonly spec: { readonly extends?: string };
  readonly origin: Origin;
}

/** A document in its layer, with those that it extends. */
export interface Linked<T> {
  readonly document: T;
  readonly layer: number;
  /** The document itself, then each one that it extends in turn. */
  readonly chain: readonly T[];
  /** What makes it unusable. */
  readonly problems: readonly Diagnostic[];
}

/** How to link one kind of document. `defines` lists the `namespace.member`s that a document hands down. */
export interface Linking<T> {
  readonly what: string;
  defines(document: T): readonly string[];
  /** The mistakes of a chain's first document that only show beside those that it extends. */
  problemsIn?(chain: readonly T[]): Diagnostic[];
}

type Resolution<T> = Pick<Linked<T>, "chain" | "problems">;

/** A link that is resolved when it is first read, since a run needs few of a catalogue's documents. */
class Link<T> implements Linked<T> {
  readonly document: T;
  readonly layer: number;
  private readonly resolve: (document: T, layer: number) => Resolution<T>;
  private resolution?: Resolution<T>;

  constructor(document: T, layer: number, resolve: (document: T, layer: number) => Resolution<T>) {
    this.document = document;
    this.layer = layer;
    this.resolve = resolve;
  }

  get chain(): readonly T[] {
    return this.resolved().chain;
  }

  get problems(): readonly Diagnostic[] {
    return this.resolved().problems;
  }

  private resolved(): Resolution<T> {
    this.resolution ??= this.resolve(this.document, this.layer);
    return this.resolution;
  }
}

/** Resolves `extends`. A name means the nearest document in the same layer or below; one's own name, below only. */
export function linkLayers<T extends Extensible>(layers: readonly (readonly T[])[], how: Linking<T>): Linked<T>[] {
  const byName = layers.map((layer) => new Map(layer.toReversed().map((each) => [each.metadata.name, each])));

  function resolve(document: T, layer: number): Resolution<T> {
    const problems: Diagnostic[] = [];
    const first = byName[layer]?.get(document.metadata.name);
    if (first && first !== document) {
      const message = `there is already a ${how.what} named "${first.metadata.name}", at ${describePlace(first.origin, "name")}`;
      problems.push(mistake("duplicate-name", message, placeOf(document.origin, "name")));
    }
    const chain = [document];
    for (let [child, level] = [document, layer]; child.spec.extends !== undefined; ) {
      const name = child.spec.extends;
      const top = name === child.metadata.name ? level - 1 : level;
      level = byName.findLastIndex((names, index) => index <= top && names.has(name));
      const parent = byName[level]?.get(name);
      if (!parent || chain.includes(parent)) {
        const known = byName.slice(0, top + 1).flatMap((names) => [...names.keys()]);
        const message = parent
          ? `extends makes a cycle: ${[...chain, parent].map((each) => each.metadata.name).join(" -> ")}`
          : `there is no ${how.what} "${name}" to extend${top < layer ? " in an earlier layer" : ""}${suggest(name, known)}`;
        const code = parent ? "extends-cycle" : "unknown-extends";
        return {
          chain,
          problems: [mistake(code, message, placeOf((parent ? document : child).origin, "extends"))],
        };
      }
      chain.push(parent);
      child = parent;
    }
    return {
      chain,
      problems: [...problems, ...notInherited(document, chain, how), ...(how.problemsIn?.(chain) ?? [])],
    };
  }

  return layers.flatMap((documents, layer) =>
    Array.from(new Set(documents), (document) => new Link(document, layer, resolve)),
  );
}

function notInherited<T extends Extensible>(document: T, chain: readonly T[], how: Linking<T>): Diagnostic[] {
  return Object.keys(document.origin.places ?? {}).flatMap((key) => {
    if (!key.startsWith(INHERITED)) return [];
    const name = key.slice(INHERITED.length);
    if (chain.slice(1).some((parent) => how.defines(parent).includes(name))) return [];
    const others = chain.flatMap(how.defines).filter((other) => other !== name);
    return [
      mistake("unknown-variable", `unknown variable "${name}"${suggest(name, others)}`, placeOf(document.origin, key)),
    ];
  });
}
