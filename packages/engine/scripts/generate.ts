// Makes the engine's types and validators from the JSON Schemas.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { buildSync } from "esbuild";
import { compile } from "json-schema-to-typescript";

const VALIDATED = {
  HealthPolicy: "health-policy",
  HealthGate: "health-gate",
  HealthPolicyTest: "health-policy-test",
  Config: "config",
};
const out = fileURLToPath(new URL("../generated/", import.meta.url));
const read = (name: string): string =>
  readFileSync(new URL(`../../../schemas/${name}.schema.json`, import.meta.url), "utf8");

mkdirSync(out, { recursive: true });
for (const name of [...Object.values(VALIDATED), "report"]) {
  const types = await compile(JSON.parse(read(name)), name, { bannerComment: "", ignoreMinAndMaxItems: true });
  // A schema says only that a trace is an object, since the engine's own type is the one that is kept up.
  const header = name === "report" ? 'import type { Trace } from "../src/model/verdict.ts";\n' : "";
  const tidy = types.replace(/^\s*\*\s*@(min|max)Items.*\n/gm, "").replace(/trace\?: \{[^}]*\}/, "trace?: Trace");
  writeFileSync(`${out}${name}.ts`, header + tidy);
}

// Standalone code costs neither ajv's start-up nor `eval`. It calls `require`, so it is bundled.
const ajv = new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, code: { source: true, esm: true } });
for (const [kind, name] of Object.entries(VALIDATED)) ajv.addSchema(JSON.parse(read(name)), kind);
const kinds = Object.keys(VALIDATED);
buildSync({
  stdin: { contents: standalone(ajv, Object.fromEntries(kinds.map((kind) => [kind, kind]))), resolveDir: out },
  bundle: true,
  format: "esm",
  outfile: `${out}validators.js`,
});
writeFileSync(
  `${out}validators.d.ts`,
  `export interface SchemaError {
  instancePath: string; keyword: string; message?: string; data?: unknown;
  params: Record<string, unknown>; parentSchema: { properties?: object; description?: string; examples?: unknown[] };
}
export type Validator = { (data: unknown): boolean; errors?: SchemaError[] | null };
${kinds.map((kind) => `export declare const ${kind}: Validator;\n`).join("")}`,
);
