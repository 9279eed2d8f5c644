// `pnpm bench [PART…] [--corpus FILE]`: measures each figure beside its baseline, and prints a Markdown table.
import { parseArgs } from "node:util";
import { type ControlPlane, startControlPlane } from "../test/support/control-plane.ts";
import { bringUp } from "./bring-up.ts";
import { churn } from "./churn.ts";
import { corpusObjects, evaluateAgainstParse } from "./evaluate.ts";
import { files } from "./files.ts";
import { live } from "./live.ts";
import type { Figure } from "./measure.ts";
import { provider } from "./provider.ts";
import { pulled } from "./pulled.ts";
import { recording } from "./recording.ts";
import { rollout } from "./rollout.ts";
import { pod, WIDGET_CRD } from "./samples.ts";
import { services } from "./services.ts";
import { startUp } from "./start-up.ts";
import { contexts, watch } from "./watch.ts";
import { workloads } from "./workloads.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { corpus: { type: "string" } } });

async function onPlane(measure: (plane: ControlPlane) => Promise<Figure[]>): Promise<Figure[]> {
  const plane = await startControlPlane();
  try {
    await plane.apply(WIDGET_CRD);
    return await measure(plane);
  } finally {
    await plane.stop();
  }
}

/** What a new API server holds, with as many running Pods again. */
async function servedObjects(plane: ControlPlane): Promise<Figure[]> {
  const types = (await plane.kubectl(["api-resources", "--verbs=list", "-o", "name"])).stdout.trim().split("\n");
  const { items } = JSON.parse(
    (await plane.kubectl(["get", types.join(","), "-A", "-o", "json", "--show-managed-fields"])).stdout,
  );
  return [
    evaluateAgainstParse("a new cluster and its Pods", [
      ...items,
      ...items.map((_: unknown, index: number) => pod(index)),
    ]),
  ];
}

const PARTS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  "start-up": startUp,
  pulled,
  evaluate: async () => [
    ...(values.corpus ? [evaluateAgainstParse("the corpus", corpusObjects(values.corpus))] : []),
    ...(await onPlane(servedObjects)),
  ],
  files,
  live: () => onPlane(live),
  "bring-up": () => onPlane(bringUp),
  workloads: () => onPlane(workloads),
  rollout: () => onPlane(rollout),
  services: () => onPlane(services),
  recording: () => onPlane(recording),
  provider,
  churn: () => onPlane(churn),
  contexts: () => onPlane(contexts),
  watch: () => onPlane(watch),
};

console.log("| Work | kready | Baseline | Target | Met |\n|---|---|---|---|---|");
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
  for (const { work, ours, baseline, target, met } of await part()) {
    console.log(`| ${[work, ours, baseline, target, met ? "yes" : "**no**"].join(" | ")} |`);
  }
}
