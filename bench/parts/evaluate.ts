import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { mixedObjects } from "../mixed-objects.ts";
import type { Part, Row } from "../row.ts";

const SCRIPT = fileURLToPath(new URL("../time-evaluate.ts", import.meta.url));

/** The engine alone, against `JSON.parse` of the same objects. A corpus has one JSON case to a line. */
export function evaluate(corpus: string | undefined): Part {
  return async function* (folder) {
    if (corpus === undefined) console.error("The row of the corpus is left out, as there is no --corpus FILE.");
    else {
      const cases = readFileSync(corpus, "utf8").trim().split("\n");
      yield rowOf(
        "the corpus",
        cases.map((line) => JSON.parse(line).object),
        folder,
      );
    }
    yield rowOf("mixed objects", mixedObjects(1000), folder);
  };
}

function rowOf(what: string, objects: readonly unknown[], folder: string): Row {
  const file = join(folder, "objects.jsonl");
  writeFileSync(file, objects.map((object) => JSON.stringify(object)).join("\n"));
  return {
    work: `\`evaluate\` on ${what} (${objects.length.toLocaleString("en")})`,
    runs: 3,
    async measure({ root }) {
      const { stdout } = await promisify(execFile)(process.execPath, [...process.execArgv, SCRIPT, root, file]);
      return JSON.parse(stdout);
    },
    baseline: { name: "`JSON.parse`" },
    most: { ratio: 1 },
  };
}
