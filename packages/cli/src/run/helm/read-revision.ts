import { gunzipSync } from "node:zlib";
import { asList, asMap, asText, identityOf, isMap, type JsonMap } from "@kready/basics";
import { asHook } from "../../input/create-object-collector.ts";
import { objectsMadeBy } from "../read-manifests.ts";

/** One revision of a Helm release. Its values, chart files and notes are left behind. */
export interface Revision {
  readonly number: number;
  /** Helm is still at work on it. */
  readonly pending: boolean;
  /** The `status` of the object that the policy `helm-release` judges. */
  readonly status: JsonMap;
  /** Its manifests, then those of the hooks that it has run. */
  readonly objects: readonly JsonMap[];
  /** Where it is installed. Flux keeps the record elsewhere. */
  readonly namespace?: string;
  /** When Helm began to apply it. */
  readonly began?: string;
}

/**
 * The largest Helm record once it is unpacked, in bytes. What is stored is at most 1 MiB, and text seldom packs to less
 * than a fiftieth.
 */
const MAX_RELEASE_BYTES = 128 * 2 ** 20;

/** A shorter value would match ordinary words. */
const SHORTEST_HIDDEN = 4;

/** The revision number of one of Helm's Secrets or ConfigMaps. */
export function numberOf(record: JsonMap): number {
  return Number(asMap(asMap(record.metadata).labels).version) || 0;
}

/** Reads one of Helm's Secrets or ConfigMaps. One that is damaged gives a revision with no phase and no objects. */
export async function readRevision(record: JsonMap): Promise<Revision> {
  const number = numberOf(record);
  try {
    const release = decode(record);
    const { status: phase, description, last_deployed: began } = asMap(release.info);
    const hooks = asList(release.hooks)
      .map(asMap)
      .filter((hook) => hasRun(hook, Date.parse(asText(began))));
    const objects = [...(await objectsOf([release])), ...(await objectsOf(hooks)).map(asHook)];
    const status = {
      revision: number,
      chartVersion: asText(asMap(asMap(release.chart).metadata).version),
      phase,
      description: withoutValues(asText(description), release.config),
      hooks: hooks.map((hook) => ({ name: hook.name, kind: hook.kind, events: hook.events, phase: phaseOf(hook) })),
    };
    const namespace = asText(release.namespace) || undefined;
    return { number, pending: asText(phase).startsWith("pending"), status, objects, namespace, began: asText(began) };
  } catch {
    // The error itself could quote the release.
    const description = `${record.kind} ${identityOf(record).name} cannot be read as a Helm release`;
    return { number, pending: false, status: { revision: number, description }, objects: [] };
  }
}

/** Helm stores JSON, packed by gzip, in base64. A Secret's data is in base64 once more. */
function decode({ kind, data }: JsonMap): JsonMap {
  const stored = asText(asMap(data).release);
  const bytes = Buffer.from(kind === "Secret" ? Buffer.from(stored, "base64").toString() : stored, "base64");
  const isPacked = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return asMap(JSON.parse(String(isPacked ? gunzipSync(bytes, { maxOutputLength: MAX_RELEASE_BYTES }) : bytes)));
}

/**
 * Whether a hook has run as part of this revision. What one that has not left in the cluster is from another, and a
 * rollback copies its hooks from an earlier revision with the records of their runs. A test is no part of a deploy.
 */
function hasRun(hook: JsonMap, began: number): boolean {
  const isCopied = Date.parse(asText(asMap(hook.last_run).started_at)) < began;
  return phaseOf(hook) !== "" && !isCopied && asList(hook.events).some((event) => event !== "test");
}

function phaseOf(hook: JsonMap): string {
  return asText(asMap(hook.last_run).phase);
}

async function objectsOf(holders: readonly JsonMap[]): Promise<JsonMap[]> {
  const manifests = holders.map(({ manifest }) => asText(manifest));
  const objects: JsonMap[] = [];
  for await (const batch of objectsMadeBy("release", manifests.join("\n---\n"))) {
    for (const { object } of batch) objects.push(object);
  }
  // A hook with `generateName` cannot be looked up. How it ended is in the release's own status.
  return objects.filter((object) => identityOf(object).name !== "");
}

/** Helm repeats the API server's refusal, which may quote a value, or a whole patch with a Secret's data in it. */
function withoutValues(description: string, values: unknown): string {
  const hidden = leavesOf(values)
    .filter((value) => value.length >= SHORTEST_HIDDEN)
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString("base64")])
    .sort((a, b) => b.length - a.length);
  const withoutQuotes = description
    .replace(/\{.*\}/s, "{…}")
    .replace(/((?:Invalid|Unsupported|Duplicate) value: )"(?:[^"\\]|\\.)*"/g, "$1<redacted>");
  return hidden.reduce((text, value) => text.replaceAll(value, "<redacted>"), withoutQuotes);
}

function leavesOf(value: unknown): string[] {
  if (Array.isArray(value) || isMap(value)) return Object.values(value).flatMap(leavesOf);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}
