import { cached } from "@kready/basics";
import { parse } from "../../expression/parse.ts";
import type { Path } from "../../load/locator.ts";
import type { Policy, PolicyRelated } from "../../model/documents.ts";
import type { KindSchema } from "../../model/kind-schema.ts";
import type { PlacedFinding } from "./finding.ts";
import { infer, type Sight } from "./infer.ts";
import { fieldIn, listOf, type Shape, shapeOfKind } from "./shape.ts";
import { vacuousAlls } from "./vacuous-all.ts";

/** What the names in one policy's expressions stand for. */
export interface PolicyNames {
  /** The sight of the expression at `path`. Only where it `decides` would an absent field stop the rules. */
  sightAt(path: Path, present: ReadonlySet<string>, decides: boolean): Sight;
  /** The shape of a variable or of a `namespace.member`, where the paths of `present` are guarded. */
  shapeOf(name: string, present: ReadonlySet<string>, decides: boolean): Shape | undefined;
}

/** The kind of the object, the schemas of related kinds, and where findings go. */
export interface Setting {
  readonly kind: KindSchema | undefined;
  readonly schemas: readonly KindSchema[];
  report(finding: PlacedFinding): void;
}

/** The names of a chain's first policy, its own and those that it inherits. Findings are only for its own text. */
export function policyNames([policy, ...bases]: readonly Policy[], setting: Setting): PolicyNames {
  const { spec } = policy as Policy;
  const self = shapeOfKind(setting.kind, "");
  const base = bases.length > 0 ? policyNames(bases, { ...setting, report: () => {} }) : undefined;
  const inherited: PolicyNames["shapeOf"] = base?.shapeOf ?? ((name) => topLevel(self, name));
  const variables = new Map(
    Object.entries(spec.variables ?? {}).map(([name, source]) => [`variables.${name}`, source]),
  );
  const order = [...variables.keys()];
  const related = new Map(Object.entries(spec.related ?? {}).map(([name, entry]) => [`related.${name}`, entry]));
  const underWay = new Set<string>();
  const inferred = new Map<string, Shape>();

  function sightAt(path: Path, present: ReadonlySet<string>, decides: boolean, hidden: readonly string[] = []): Sight {
    return {
      present,
      locals: new Map(),
      variable: (name, from) =>
        (hidden.includes(name) ? inherited : shapeOf)(name, from.present, decides && !from.quiet),
      report(finding) {
        if (finding && (decides || finding.code !== "unguarded-field")) setting.report({ ...finding, path });
      },
    };
  }

  function once(name: string, key: readonly unknown[], work: () => Shape): Shape {
    if (underWay.has(name)) return {};
    underWay.add(name);
    const shape = cached(inferred, [name, ...key].join(), work);
    underWay.delete(name);
    return shape;
  }

  function shapeOf(name: string, present: ReadonlySet<string>, decides: boolean): Shape | undefined {
    const [source, entry, { word }] = [variables.get(name), related.get(name), spec];
    if (entry) return listOf(shapeOfEntry(entry, setting.schemas, ""), name);
    if (name === "word" && word !== undefined) {
      return once(name, [], () => ({ ...walk(word, sightAt(["spec", "word"], new Set(), false)), optional: false }));
    }
    if (source === undefined) return inherited(name, present, decides);
    // A variable is lazy, so it is held to the guards of each place that reads it. Its own name and those after it are the base's.
    const path = ["spec", "variables", name.slice("variables.".length)];
    const sight = sightAt(path, present, decides, order.slice(order.indexOf(name)));
    return once(name, [decides, ...present], () => walk(String(source), sight));
  }

  return { sightAt, shapeOf };
}

/** The shape of one object of a related entry. */
export function shapeOfEntry({ group, kind }: PolicyRelated, schemas: readonly KindSchema[], path: string): Shape {
  return shapeOfKind(
    schemas.find((each) => each.group === group && each.kind === kind),
    path,
  );
}

/** The shape of an expression, whose findings go to the sight. */
export function walk(source: string, sight: Sight, node = parse(source)): Shape {
  for (const finding of vacuousAlls(node, source)) sight.report(finding);
  return infer(node, sight);
}

/** These variables are always there: a `spec` or `status` that the kind lacks is an empty map. */
function topLevel(self: Shape, name: string): Shape | undefined {
  if (name === "self") return self;
  if (!["apiVersion", "kind", "metadata", "spec", "status"].includes(name)) return undefined;
  const field = fieldIn(self, name);
  return field.known ? field.shape : { type: "map", path: name, schema: { properties: {} } };
}
