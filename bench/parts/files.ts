import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { mixedObjects } from "../mixed-objects.ts";
import { kready, kubectl } from "../processes.ts";
import type { Row } from "../row.ts";

const FORMATS = {
  json: (list: object) => JSON.stringify(list, undefined, 4),
  yaml: (list: object) => stringify(list, { aliasDuplicateObjects: false, indentSeq: false }),
};

/** `check --local` on a dump of a cluster. */
export async function* files(folder: string): AsyncIterable<Row> {
  for (const [format, write] of Object.entries(FORMATS)) {
    for (const count of [1000, 10_000])
      writeFileSync(
        join(folder, `${count}.${format}`),
        write({ apiVersion: "v1", items: mixedObjects(count), kind: "List" }),
      );
    yield {
      work: `\`check --local\`, 10,000 mixed objects in ${format.toUpperCase()}`,
      runs: 3,
      measure: kready(`check --local -f 10000.${format}`, folder),
      tenth: kready(`check --local -f 1000.${format}`, folder),
      baseline: kubectl("label --local", `label --local -f 10000.${format} a=b -o name`, folder),
      mostTimes: { time: 0.45 },
    };
  }
}
