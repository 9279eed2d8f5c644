import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { kready } from "../processes.ts";
import type { Row } from "../row.ts";
import { pod } from "../samples.ts";

const AT_ONCE = 5000;

/** `check --local` on as many Pods as a cluster may have. */
export async function* stream(folder: string): AsyncIterable<Row> {
  const model = `---\n${stringify(pod(0), { aliasDuplicateObjects: false })}`;
  for (const count of [15_000, 150_000]) {
    for (let from = 0; from < count; from += AT_ONCE) {
      const pods = Array.from({ length: AT_ONCE }, (_, index) => model.replace("7b6f4-0", `7b6f4-${from + index}`));
      appendFileSync(join(folder, `${count}.yaml`), pods.join(""));
    }
  }
  yield {
    work: "`check --local`, 150,000 Pods as YAML documents",
    runs: 1,
    measure: kready("check --local -f 150000.yaml", folder),
    tenth: kready("check --local -f 15000.yaml", folder),
    most: { memory: 500e6 / 2 ** 20 },
  };
}
