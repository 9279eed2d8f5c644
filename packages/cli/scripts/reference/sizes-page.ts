import { LIMITS as ENGINE } from "@kready/basics";
import { LIMITS as SOURCE } from "../../src/authoring/pull/limits.ts";
import * as cluster from "../../src/cluster/limits.ts";
import { LIMITS as INPUT, MIB } from "../../src/input/limits.ts";
import { MAX_OUTPUT_BYTES } from "../../src/probes/prober.ts";
import { page, table } from "./markdown.ts";

const count = (value: number): string => value.toLocaleString("en");
const size = (bytes: number): string => `${bytes / MIB} MiB`;
const time = (milliseconds: number): string => `${milliseconds / 1000} s`;
const { first, once, most } = cluster.IDLE_TIMEOUT;

const SECTIONS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  "Policies, gates and tests": {
    "One file": size(ENGINE.fileSize),
    "Levels of nesting in a file": count(ENGINE.fileDepth),
    "YAML aliases, once expanded": count(ENGINE.aliases),
    "Characters in one expression or message": count(ENGINE.expressionSize),
    "Levels of nesting in an expression": count(ENGINE.expressionDepth),
    "Variables, related entries or params in one policy, gate or check": `${count(ENGINE.names)} of each`,
    "A chain of variables or related entries, each reading the one before": count(ENGINE.chain),
  },
  "Judging one object": {
    "[Steps](cel.md#cost), past which it is `Unknown`": count(ENGINE.cost),
    "Levels of related objects, past which it is `Unknown`": count(ENGINE.relatedDepth),
    "Characters of a message, past which it is cut": count(ENGINE.messageSize),
  },
  "Files of objects": {
    "One document, or one item of a list, also with its aliases expanded": size(INPUT.documentSize),
    "Values in one, with its aliases expanded": count(INPUT.expandedValues),
    "Levels of nesting": count(INPUT.nesting),
    "Items without a kind, in a list that gives its kind only after them": size(INPUT.waitingSize),
    "Problems that are reported": count(INPUT.problems),
  },
  "Clusters and probes": {
    [`One response, decompressed; a list comes in pages of ${count(cluster.PAGE_SIZE)}`]: size(
      cluster.MAX_RESPONSE_BYTES,
    ),
    "One watch event": size(cluster.MAX_EVENT_BYTES),
    Redirects: count(cluster.MAX_REDIRECTS),
    "Requests at once, beside watches": count(cluster.MAX_PARALLEL_REQUESTS),
    "Watches at once, past which the rest are polled": count(cluster.MAX_WATCHES),
    "No progress in a request of `check`": time(once),
    "No progress in a request of a wait": `${time(first)}, doubling after each timeout up to ${time(most)}`,
    "A credential plugin": `${time(cluster.PLUGIN_TIMEOUT)}, and ${size(cluster.MAX_PLUGIN_BYTES)} of output`,
    "A probe's HTTP body or stdout, past which its check fails": size(MAX_OUTPUT_BYTES),
  },
  "A source of policies": {
    "YAML and JSON files under its `path`": count(SOURCE.files),
    "Their size together": size(SOURCE.size),
    "The time that git may take": time(SOURCE.time),
  },
};

/** The limits on sizes and times, with the values that the code has. */
export function sizesPage(): string {
  return page("Limits on sizes", "the `limits.ts` files", [
    "Each is far above what real input needs. Past one, kready says which it is. A file that is past one is exit 2.",
    ...Object.entries(SECTIONS).flatMap(([heading, rows]) => [
      `## ${heading}`,
      table(["Limit", "Value"], Object.entries(rows)),
    ]),
  ]);
}
