// The catalogue in the form that the command starts from. A run uses a few policies, and so parses only those.
import type { Policy } from "@kready/engine";

/** Built-in policies as two texts. */
export interface PackedPolicies {
  /** JSON: what an engine reads of every policy, and where in `specs` to find the rest. */
  readonly index: string;
  /** The JSON of each spec, end to end. */
  readonly specs: string;
}

type Spec = Policy["spec"];
type IndexEntry = [name: string, start: number, end: number, head: Pick<Spec, "match" | "extends">];

/** In ASCII, a place in the text is also one in its bytes. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Packs built-in policies. */
export function pack(policies: readonly Policy[]): PackedPolicies {
  let specs = "";
  const index = policies.map(({ metadata, spec }): IndexEntry => {
    const { match, extends: parent, ...rest } = spec;
    const start = specs.length;
    specs += asciiJson(rest);
    return [metadata.name, start, specs.length, { match, extends: parent }];
  });
  return { index: asciiJson(index), specs };
}

/** The packed policies, from the bytes of `specs`. Each is parsed when more than its `match` or `extends` is first read. */
export function unpack(index: string, specs: Buffer): readonly Policy[] {
  const origin = { source: "builtin" };
  const unparsed = new Map<Spec, IndexEntry>();

  function whole(spec: Spec): Spec {
    const entry = unparsed.get(spec);
    unparsed.delete(spec);
    return entry ? Object.assign(spec, JSON.parse(specs.toString("latin1", entry[1], entry[2]))) : spec;
  }

  const onFirstUse: ProxyHandler<Spec> = {
    get: (spec, key) => (key === "match" || key === "extends" ? spec[key] : Reflect.get(whole(spec), key)),
    has: (spec, key) => Reflect.has(whole(spec), key),
    ownKeys: (spec) => Reflect.ownKeys(whole(spec)),
    getOwnPropertyDescriptor: (spec, key) => Reflect.getOwnPropertyDescriptor(whole(spec), key),
  };

  return (JSON.parse(index) as IndexEntry[]).map((entry) => {
    const { 0: name, 3: head } = entry;
    unparsed.set(head, entry);
    const spec = new Proxy(head, onFirstUse);
    return { apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name }, spec, origin };
  });
}
