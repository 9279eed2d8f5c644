import { join } from "node:path";
import { writeContexts } from "../../test/support/contexts.ts";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { addWidgets } from "../on-plane.ts";
import { kready } from "../processes.ts";
import type { Measure, Row } from "../row.ts";

/** `check` over many contexts. They all lead to one API server, which shares the machine. */
export async function* contexts(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  await addWidgets(plane, "one", 1);
  function checkOf(count: number): Measure {
    const entries = Array.from({ length: count }, (_, index) => [`cluster-${index}`, plane]);
    writeContexts(join(folder, `contexts-${count}`), Object.fromEntries(entries));
    return kready(`check widget/widget-0 -n one --kubeconfig contexts-${count} --contexts=*`, folder);
  }
  yield {
    work: "`check` of one object in 50 contexts",
    runs: 5,
    measure: checkOf(50),
    tenth: checkOf(5),
    baseline: { name: "with no `--contexts`", measure: kready("check widget/widget-0 -n one", folder) },
    mostTimes: { time: 5 },
  };
}
