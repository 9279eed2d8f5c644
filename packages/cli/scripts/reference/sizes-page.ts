import { runInNewContext } from "node:vm";
import ts from "typescript";
import { MIB } from "../../src/input/limits.ts";
import { type Declared, declarationOf, declarationsIn, meaningOf, membersOf, parseSource } from "./doc-comments.ts";
import { page, table } from "./markdown.ts";

/** The constants of each section, as `FILE` for all of a file's, or `FILE NAME…`. */
const SECTIONS: Readonly<Record<string, readonly string[]>> = {
  "Policies, gates and tests": [
    "basics/src/limits.ts",
    "engine/src/expression/parse-json-path.ts MAX_LENGTH",
    "engine/src/expression/library/semver.ts MAX_LENGTH",
  ],
  "Files of objects": ["cli/src/input/limits.ts LIMITS", "cli/src/run/read-manifests.ts MAX_BUILT_BYTES"],
  "Clusters and probes": [
    "cli/src/cluster/limits.ts",
    "cli/src/run/helm/read-revision.ts MAX_RELEASE_BYTES",
    "cli/src/probes/prober.ts MAX_OUTPUT_BYTES",
    "cli/src/probes/http-probe.ts MAX_REDIRECTS",
  ],
  "A source of policies": ["cli/src/authoring/pull/limits.ts"],
  "Reports and recordings": [
    "engine/src/explain/explainer.ts MOST_LOGS",
    "cli/src/run/prepare.ts LOG_LINES",
    "cli/src/cluster/follow-log.ts MAX_BYTES PAUSE",
    "engine/src/report/shorten.ts MOST_CHARACTERS",
    "engine/src/explain/memory.ts MOST",
    "cli/src/recording/read-recording.ts LONGEST_LINE",
    "cli/src/authoring/recorded/states-of.ts MOST_STATES",
  ],
  "Slow readers": [
    "cli/src/system/outlet.ts MOST_WAITING STALLED",
    "cli/src/system/last-flush.ts PATIENCE AFTER_SIGNAL",
    "cli/src/run/change-queue.ts MOST_WAITING",
    "cli/src/commands/watch/readers.ts",
  ],
  "Times of the loop": [
    "engine/src/track/tracker.ts TICK",
    "engine/src/store/kind-store.ts IDLE",
    "engine/src/wait/decide.ts TIME_TO_END",
    "engine/src/wait/create-wait.ts TIME_AFTER_SIGNAL",
  ],
  "Steps of an expression": [
    "engine/src/expression/values.ts CHARACTERS_PER_STEP ERROR_STEPS",
    "engine/src/policy/object-functions.ts PAIRS_PER_STEP",
  ],
  "Steps of a pattern": ["engine/src/expression/library/pattern-cost.ts COST"],
  "Steps of a JSONPath": ["engine/src/expression/find-json-path.ts COST"],
};

/** How a comment names its unit. The value has the unit, so the page leaves these words out. */
const UNIT = /, in (bytes|milliseconds)\b/;

/** The limits on sizes and times, with the values and the comments that the code has. */
export function sizesPage(): string {
  return page("Sizes, times and costs", "the code's constants and their doc comments", [
    "Each limit on input is far above what real input needs. Past one, kready says which it is. A file that is past one is exit 2.",
    ...Object.entries(SECTIONS).flatMap(([heading, sources]) => [
      `## ${heading}`,
      table(["What", "Value"], sources.flatMap(constantsOf).map(rowOf)),
    ]),
  ]);
}

function constantsOf(source: string): Declared[] {
  const [path = "", ...names] = source.split(" ");
  const constants =
    names.length > 0
      ? names.map((name) => declarationOf(path, name))
      : declarationsIn(parseSource(path)).filter(({ name }) => name === name.toUpperCase());
  return constants.flatMap((each) => (ts.isObjectLiteralExpression(each.node) ? membersOf(each) : each));
}

function rowOf(constant: Declared): string[] {
  const meaning = meaningOf(constant);
  return [meaning.replace(UNIT, ""), shownValue(constant.node.getText(), UNIT.exec(meaning)?.[1])];
}

/** The value of a constant's arithmetic. A fraction stays as it is written. */
function shownValue(written: string, unit?: string): string {
  const value: number = runInNewContext(written, { MIB });
  if (unit === "milliseconds") return value < 1000 ? `${value} ms` : `${value / 1000} s`;
  if (unit === "bytes" || value % MIB === 0) return `${value / MIB} MiB`;
  return Number.isInteger(value) ? value.toLocaleString("en") : written;
}
