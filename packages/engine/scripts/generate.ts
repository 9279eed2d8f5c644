// Makes the engine's types and validators from the JSON Schemas.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { buildSync } from "esbuild";
import { compile } from "json-schema-to-typescript";

const VALIDATED = ["health-policy", "health-gate", "health-policy-test", "config"];
const out = fileURLToPath(new URL("../generated/", import.meta.url));
const read = (name: string): string =>
  readFileSync(new URL(`../../../schemas/${name}.schema.json`, import.meta.url), "utf8");

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const name of [...VALIDATED, "report"]) {
  const types = await compile(JSON.parse(read(name)), name, { bannerComment: "", ignoreMinAndMaxItems: true });
  // A schema says only that a trace is an object, since the engine's own type is the one that is kept up.
  const header = name === "report" ? 'import type { Trace } from "../src/model/verdict.ts";\n' : "";
  const tidy = types.replace(/^\s*\*\s*@(min|max)Items.*\n/gm, "").replace(/trace\?: \{[^}]*\}/, "trace?: Trace");
  writeFileSync(`${out}${name}.ts`, header + tidy);
}

// Standalone code costs neither ajv's start-up nor `eval`. It calls `require`, so it is bundled. Each kind has a module
// of its own, since most runs read a config and no other document.
const ajv = new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, code: { source: true, esm: true } });
for (const name of VALIDATED) {
  const code = standalone(ajv.addSchema(JSON.parse(read(name)), name), { validate: name });
  const contents = `${code}\nexport const errorsOf = (data) => (validate(data) ? [] : validate.errors);`;
  buildSync({
    stdin: { contents, resolveDir: out },
    bundle: true,
    format: "esm",
    outfile: `${out}validate-${name}.js`,
  });
  writeFileSync(
    `${out}validate-${name}.d.ts`,
    `import type { SchemaError } from "../src/load/schema-error.ts";
export declare function errorsOf(data: unknown): SchemaError[];\n`,
  );
}
