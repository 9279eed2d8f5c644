// Builds the catalogue into plain data, so that no host parses YAML to start.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatDiagnostic } from "@kready/basics";
import { createEngine, type Gate, type Policy, planGate } from "@kready/engine";
import { pack } from "./packed-policies.ts";
import { ROOT, readCatalog } from "./read-catalog.ts";

const files = readCatalog();
const problems = [
  ...files.flatMap((file) => file.diagnostics),
  ...createEngine({ layers: [files.flatMap((file) => file.policies)] }).diagnostics,
  ...planGate({ layers: [files.flatMap((file) => file.gates)], name: "cluster" }).diagnostics,
];
if (problems.length > 0) {
  console.error(problems.map(formatDiagnostic).join("\n"));
  process.exit(1);
}

const origin = { source: "builtin" };
/** Sources and the descriptions of rules are for readers, who have the texts and the reference. */
const builtin = ({ spec: { sources: _, ...spec }, ...rest }: Policy): Policy => ({
  ...rest,
  spec: spec.rules ? { ...spec, rules: spec.rules.map(({ description: _, ...rule }) => rule) } : spec,
  origin,
});
const policies = files.flatMap((file) => file.policies).map(builtin);
const gates = files.flatMap((file) => file.gates).map((gate): Gate => ({ ...gate, origin }));
const texts = files.flatMap(({ policies, gates, text }) =>
  [...policies, ...gates].map(({ kind, metadata }) => [`${kind}/${metadata.name}`, text]),
);

const out = join(ROOT, "generated");
rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });

/** V8 reads JSON faster than the same data as code. */
function write(name: string, header: string, declaration: string, data: unknown): void {
  writeFileSync(
    join(out, name),
    `${header}\nexport const ${declaration} = JSON.parse(${JSON.stringify(JSON.stringify(data))});\n`,
  );
}

write(
  "index.ts",
  'import type { Policy } from "@kready/engine";\n/** Every policy of the catalogue: the first layer of an engine. */',
  "builtinPolicies: readonly Policy[]",
  policies,
);
const { index, specs } = pack(policies);
writeFileSync(join(out, "specs.data"), specs);
writeFileSync(
  join(out, "lazy.js"),
  `import { unpack } from "../scripts/packed-policies.ts";
export const builtinPolicies = unpack(${JSON.stringify(index)}, require("./specs.data"));\n`,
);
write(
  "gates.ts",
  'import type { Gate } from "@kready/engine";\n/** The built-in gates: the first layer for `planGate`. */',
  "builtinGates: readonly Gate[]",
  gates,
);
write("texts.ts", "", "builtinTexts: Readonly<Record<string, string>>", Object.fromEntries(texts));
