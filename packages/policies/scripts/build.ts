// Writes the published package: the whole catalogue, and a module for each folder of it.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createEngine, type Policy } from "@kready/engine";
import { transformSync } from "esbuild";
import { builtinPolicies } from "../generated/index.ts";
import { ROOT } from "./read-catalog.ts";

const out = join(ROOT, "dist");
const write = (path: string, text: string): void => writeFileSync(join(out, path), text);
const declaration = (comment: string, name: string, type = "Policy"): string =>
  `import type { ${type} } from "@kready/engine";\n/** ${comment} */\nexport declare const ${name}: readonly ${type}[];\n`;
const byName = new Map(builtinPolicies.map((policy) => [policy.metadata.name, policy]));
const engine = createEngine({ layers: [builtinPolicies] });

/** The policies that one extends, or that judge its related objects. */
function needsOf({ spec }: Policy): (string | undefined)[] {
  const related = Object.values(spec.related ?? {}).map(({ group, kind }) => ({ apiVersion: `${group}/v1`, kind }));
  return [spec.extends, ...related.map((object) => engine.evaluate(object).policy)];
}

rmSync(out, { recursive: true, force: true });
for (const folder of ["groups", "each"]) mkdirSync(join(out, folder), { recursive: true });
for (const name of ["index", "gates", "texts"]) {
  write(`${name}.js`, transformSync(readFileSync(join(ROOT, `generated/${name}.ts`)), { loader: "ts" }).code);
}
write("gates.d.ts", declaration("The built-in gates: the first layer for `planGate`.", "builtinGates", "Gate"));
write(
  "texts.d.ts",
  "/** Each built-in file as it was written, by `HealthPolicy/NAME` or `HealthGate/NAME`. */\n" +
    "export declare const builtinTexts: Readonly<Record<string, string>>;\n",
);
write("index.d.ts", declaration("Every policy of the catalogue: the first layer of an engine.", "builtinPolicies"));

// Groups share each policy by identity, so that several of them can be joined into one layer.
for (const [name, policy] of byName) write(`each/${name}.js`, `export default ${JSON.stringify(policy)};\n`);
for (const folder of readdirSync(join(ROOT, "catalog"))) {
  const own = readdirSync(join(ROOT, "catalog", folder)).map((file) => file.replace(/\.yaml$/, ""));
  const names = new Set(own.filter((name) => byName.has(name)));
  for (const name of names) for (const need of needsOf(byName.get(name) as Policy)) if (need) names.add(need);
  const imports = Array.from(names, (name, index) => `import p${index} from "../each/${name}.js";\n`);
  write(
    `groups/${folder}.js`,
    `${imports.join("")}export const policies = [${imports.map((_, index) => `p${index}`)}];\n`,
  );
  write(`groups/${folder}.d.ts`, declaration("This group's policies, with those that they rely on.", "policies"));
}
