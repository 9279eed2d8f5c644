import { suggest } from "@kready/basics";
import type { TypeRef, UnreadApi } from "@kready/engine";
import { ClusterError } from "../cluster-error.ts";
import { type ApiCatalog, apiVersionOf, fullNameOf, type GroupVersion, type ServedType } from "./api-catalog.ts";

/**
 * The types that a reference stands for, by kubectl's precedence: a category, then a plural, singular or kind,
 * then a short name, each in the server's order of groups. `*` gives every listable kind that may have a status.
 * Instead of nothing it gives the error that says why.
 */
export function matchType(catalog: ApiCatalog, ref: TypeRef): ServedType[] | ClusterError {
  const { types, stale } = catalog;
  const isFresh = (type: ServedType) => !stale.some((each) => apiVersionOf(each) === apiVersionOf(type));
  if (ref === "*") return oncePerKind(types.filter((type) => isFresh(type) && isJudgeable(type)));
  const category = types.filter((type) => typeof ref === "string" && type.categories.includes(ref));
  if (category.some(isFresh)) return oncePerKind(category.filter(isFresh));

  const readings = readingsOf(ref);
  for (const { covers, tests } of readings) {
    const found = tests.flatMap((test) => types.filter((type) => covers(type) && test(type)));
    const [best] = found;
    if (best === undefined) continue;
    const usable = found.find((type) => fullNameOf(type) === fullNameOf(best) && isFresh(type));
    return usable ? [usable] : unavailable(best);
  }
  const isQualified = typeof ref !== "string" || ref.includes(".");
  const down = stale.find((each) => isQualified && readings.some(({ covers }) => covers(each)));
  return down ? unavailable(down) : missing(catalog, ref);
}

/** The APIs that are down, and may have types that a category or `*` would take in. */
export function unreadApis({ types, stale }: ApiCatalog, ref: TypeRef): UnreadApi[] {
  const inCategory = types.filter((type) => typeof ref === "string" && type.categories.includes(ref)).map(apiVersionOf);
  return stale
    .filter((each) => ref === "*" || inCategory.includes(apiVersionOf(each)))
    .map((each) => ({ group: each.group, message: unavailable(each).message, holdsNothing: isOfMetrics(each) }));
}

/** One way to read a reference: where to look, and the tests of a type's names, best first. */
interface Reading {
  covers(groupVersion: GroupVersion): boolean;
  readonly tests: readonly ((type: ServedType) => boolean)[];
}

function readingsOf(ref: TypeRef): Reading[] {
  if (typeof ref !== "string") {
    const tests: Reading["tests"] = [({ kind }) => kind === ref.kind];
    return [
      { covers: ({ group, version }) => group === ref.group && version === ref.version, tests },
      // Every version shows the same objects.
      { covers: ({ group }) => group === ref.group, tests },
    ];
  }
  const [name = "", ...rest] = ref.toLowerCase().split(".");
  const tests: Reading["tests"] = [
    ({ plural, singular, kind }) => name !== "" && [plural, singular, kind.toLowerCase()].includes(name),
    ({ shortNames }) => shortNames.includes(name),
  ];
  const [suffix, afterVersion] = [rest.join("."), rest.slice(1).join(".")];
  const places: Reading["covers"][] = [
    ({ group, version }) => rest.length > 1 && version === rest[0] && group === afterVersion,
    ({ group }) => suffix === "" || group === suffix,
    // kubectl also takes the start of a group, as in `ingress.networking`.
    ({ group }) => group.startsWith(suffix),
    ({ group }) => rest.length > 1 && /^v\d/.test(suffix) && group === afterVersion,
  ];
  return places.map((covers) => ({ covers, tests }));
}

function isOfMetrics({ group }: GroupVersion): boolean {
  return group.endsWith("metrics.k8s.io");
}

function isJudgeable(type: ServedType): boolean {
  const { group, plural, verbs } = type;
  const isReading = isOfMetrics(type) || (group === "" && plural === "componentstatuses");
  return verbs.includes("list") && !isReading;
}

function oncePerKind(types: readonly ServedType[]): ServedType[] {
  const first = new Map(types.toReversed().map((type) => [fullNameOf(type), type]));
  return types.filter((type) => first.get(fullNameOf(type)) === type);
}

/** The error for an API whose own server does not answer. */
function unavailable(groupVersion: GroupVersion): ClusterError {
  return new ClusterError("unreachable", `the API ${apiVersionOf(groupVersion)} is registered, but is not available`);
}

function missing({ types, stale }: ApiCatalog, ref: TypeRef): ClusterError {
  if (typeof ref !== "string") return new ClusterError("missing", missingKind(types, ref));
  const names = types.flatMap(({ plural, kind, shortNames, group }) =>
    [plural, kind.toLowerCase(), ...shortNames].map((name) => (ref.includes(".") && group ? `${name}.${group}` : name)),
  );
  const doubt = stale.length > 0 && !ref.includes(".") ? ` (${stale.map(apiVersionOf).join(", ")} did not answer)` : "";
  // In `widgets.example.com` the group would make any other name look close, so the name alone must be too.
  const head = (name: string) => name.split(".", 1);
  const near = names.filter((name) => suggest(head(ref).join(), head(name)) !== "");
  // A name without a group may belong to an API that is down.
  return new ClusterError(
    doubt ? "unreachable" : "missing",
    `the cluster has no resource type "${ref}"${doubt}${suggest(ref, near)}`,
  );
}

function missingKind(types: readonly ServedType[], { group, kind, version }: Exclude<TypeRef, string>): string {
  const where = version === undefined ? group || "the core group" : apiVersionOf({ group, version });
  const elsewhere = types.filter((type) => type.kind === kind).map(apiVersionOf);
  const siblings = types.filter((type) => type.group === group).map((type) => type.kind);
  const hint = elsewhere.length > 0 ? `; it has one in ${elsewhere.join(", ")}` : suggest(kind, siblings);
  return `the cluster has no kind ${kind} in ${where}${hint}`;
}
