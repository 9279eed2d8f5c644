import { type Diagnostic, placeOf } from "@kready/basics";
import type { Gate, Policy } from "@kready/engine";
import type { Layer } from "../model/layer.ts";

type Document = Policy | Gate;

/** How many of those that it leaves unchanged a warning names. */
const NAMED = 3;

/**
 * A warning for each policy that has the name of one which earlier layers extend. `extends` never looks to a later layer,
 * so they keep the original. The same goes for a gate, if `isRun` accepts one that extends it.
 */
export function unheededCopies(layers: readonly Layer[], isRun = (_gate: string): boolean => false): Diagnostic[] {
  const [policies, gates] = [layers.map((layer) => layer.policies), layers.map((layer) => layer.gates)];
  // To extend one's own name for some kinds is no copy, and says which kinds it is for.
  const isCopy = ({ metadata, spec }: Policy): boolean => !spec.match || spec.extends !== metadata.name;
  return [
    ...unheeded(policies, ({ spec }) => spec.match !== undefined).filter(({ copy }) => isCopy(copy)),
    ...unheeded(gates, ({ metadata }) => isRun(metadata.name)),
  ].map(({ copy, heirs }) => warningAbout(copy, heirs));
}

/** Each document that repeats an earlier layer's name, with the names of the heirs of the original that are `inUse`. */
function unheeded<T extends Document>(layers: readonly (readonly T[])[], inUse: (document: T) => boolean) {
  return layers.slice(1).flatMap((layer, index) => {
    if (layer.length === 0) return [];
    const below = layers.slice(0, index + 1).flat();
    const names = new Set(below.map(nameOf));
    // A later document of an heir's name takes its place, unless it extends it.
    const replaced = new Set(
      layers
        .slice(index + 1)
        .flat()
        .filter((each) => each.spec.extends !== nameOf(each))
        .map(nameOf),
    );
    return layer
      .filter((copy) => names.has(nameOf(copy)))
      .flatMap((copy) => {
        const family = new Set([nameOf(copy)]);
        for (const name of family) for (const each of below) if (each.spec.extends === name) family.add(nameOf(each));
        // A copy that is in no use itself leaves even the original in place.
        const isKept = (name: string): boolean => (name === nameOf(copy) ? !inUse(copy) : !replaced.has(name));
        const heirs = below.filter((each) => family.has(nameOf(each)) && isKept(nameOf(each)) && inUse(each));
        return heirs.length > 0 ? [{ copy, heirs: [...new Set(heirs.map(nameOf))] }] : [];
      });
  });
}

const nameOf = ({ metadata }: Document): string => metadata.name;

function warningAbout(copy: Document, heirs: readonly string[]): Diagnostic {
  const more = heirs.length > NAMED ? ` and ${heirs.length - NAMED} more` : "";
  const [what, advice] =
    copy.kind === "HealthPolicy"
      ? ["policy", "give it a match for the kinds that it should judge, and a name of its own"]
      : ["gate", "extend the gate that you run, under a name of its own"];
  const message =
    `${what} "${nameOf(copy)}" changes nothing for ${heirs.slice(0, NAMED).join(", ")}${more}: ` +
    `earlier layers keep the original; ${advice}`;
  return { severity: "warning", code: "unheeded-copy", message, ...placeOf(copy.origin, "name") };
}
