import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { builtinPolicies } from "@kready/policies";
import { expect, test } from "vitest";
import { ROOT } from "./support/run-kready.ts";

const sources = ["basics", "engine", "cli", "terraform-provider", "playground"].flatMap((name) =>
  readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
    .map((path) => {
      const text = readFileSync(join(ROOT, "packages", name, "src", path), "utf8");
      const code = text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
      const written = [...code.matchAll(/(?:^(?:import|export)\s[^;]*?from |\bimport\(\s*)"([^"]+)"/gm)].map(
        ([, specifier]) => specifier,
      );
      const imports = written.map((each) =>
        each.startsWith(".") ? posix.join(name, posix.dirname(path), each) : each,
      );
      return { path: `${name}/${path}`, text, code, imports };
    }),
);
const importers = (pattern) =>
  sources.filter(({ imports }) => imports.some((each) => pattern.test(each))).map(({ path }) => path);
const folderOf = (path) => path.split("/").slice(0, 2).join("/");

/** The folders of its own package that each folder may import, beside itself and `model`. */
const MAY_IMPORT = {
  "engine/model": [],
  "engine/expression": [],
  "engine/load": ["expression"],
  "engine/policy": ["expression"],
  "engine/gate": ["expression", "policy"],
  "engine/report": [],
  "engine/manifest": ["policy"],
  "engine/store": ["policy"],
  "engine/explain": ["store", "report"],
  "engine/track": ["expression", "policy", "gate", "store", "manifest", "explain", "report"],
  "engine/wait": ["store", "track", "report"],
  "engine/authoring": ["expression", "load", "policy", "gate"],
  "cli/model": [],
  "cli/system": [],
  "cli/input": ["system"],
  "cli/cluster": ["system", "input"],
  "cli/probes": ["system", "input"],
  "cli/recording": ["system", "input"],
  "cli/run": ["system", "input", "cluster", "probes", "recording"],
  "cli/authoring": ["system", "input", "cluster", "recording", "run"],
  "cli/output": ["system"],
  "cli/commands": ["system", "input", "cluster", "recording", "run", "authoring", "output"],
  "terraform-provider/protocol": [],
  "terraform-provider/blocks": ["protocol"],
};

test("every folder has a rule", () => {
  const inFolders = sources.filter(({ path }) => path.split("/").length > 2);
  expect([...new Set(inFolders.map(({ path }) => folderOf(path)))].sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test.each(Object.entries(MAY_IMPORT))("%s imports only %j and the model", (folder, allowed) => {
  const [name] = folder.split("/");
  const open = [folder, ...[...allowed, "model"].map((each) => `${name}/${each}`)];
  const files = sources.filter(({ path }) => folderOf(path) === folder);
  const strays = files.flatMap(({ path, imports }) =>
    imports
      .filter((each) => each.startsWith(`${name}/`) && !open.includes(folderOf(each)))
      .map((each) => `${path} -> ${each}`),
  );
  expect(strays).toEqual([]);
});

/** The first cycle among some edges, as the path that closes it. */
function cycleIn(edges) {
  const done = new Set();
  function visit(node, trail) {
    if (trail.includes(node)) return [...trail.slice(trail.indexOf(node)), node];
    if (done.has(node)) return undefined;
    done.add(node);
    const next = edges.filter(([from, to]) => from === node && to !== node);
    return next.map(([, to]) => visit(to, [...trail, node])).find(Boolean);
  }
  return edges.map(([from]) => visit(from, [])).find(Boolean);
}

test("neither files nor folders import each other in a cycle", () => {
  const edges = sources.flatMap(({ path, imports }) => imports.map((each) => [path, each]));
  expect(cycleIn([...edges, ["a", "b"], ["b", "a"]])).toEqual(["a", "b", "a"]);
  expect(cycleIn(edges)).toBeUndefined();
  expect(cycleIn(edges.map((edge) => edge.map(folderOf)))).toBeUndefined();
});

test("the engine's model is only types", () => {
  const model = sources.filter(({ path }) => folderOf(path) === "engine/model");
  expect(model.filter(({ code }) => /^export (const|function|class)/m.test(code)).map(({ path }) => path)).toEqual([]);
});

test("the command imports the engine as an outsider does, but for its authoring tools", () => {
  const reachingIn = importers(/^(@kready\/engine\/|engine\/)/).filter((path) => !path.startsWith("engine/"));
  expect(reachingIn.filter((path) => folderOf(path) !== "cli/authoring")).toEqual([]);
});

test("the provider uses only the published library, and its protocol knows nothing of kready", () => {
  const inProvider = (paths) => paths.filter((path) => path.startsWith("terraform-provider/"));
  expect(inProvider(importers(/^(@kready\/|kready\/|(basics|engine|cli|\.\.)\/)/))).toEqual([]);
  expect([...new Set(importers(/^kready$/).map(folderOf))]).toEqual(["terraform-provider/blocks"]);
});

test("the playground uses only what the package publishes", () => {
  const unpublished = /^(@kready\/|(basics|engine|cli|policies|\.\.)\/)/;
  expect(importers(unpublished).filter((path) => path.startsWith("playground/"))).toEqual([]);
});

test("one module imports each library that could be swapped", () => {
  expect(importers(/^@bufbuild\//)).toEqual(["engine/expression/stock.ts"]);
  expect(importers(/^re2js/)).toEqual(["engine/expression/library/compile-pattern.ts"]);
  expect(importers(/^jsonpath-plus/)).toEqual(["engine/expression/find-json-path.ts"]);
  expect(importers(/^ws$/)).toEqual(["cli/cluster/service/port-forward.ts"]);
  expect(importers(/^@kubernetes\/client-node/)).toHaveLength(1);
});

test("the engine has no I/O, clock, chance or catalogue", () => {
  const isPure = (path) => /^(basics|engine)\//.test(path);
  expect(importers(/^(node:|@kready\/(?!basics$))/).filter(isPure)).toEqual([]);
  const impure = /Date\.now|new Date\(\)|Math\.random|\bperformance\.|\bsetTimeout\b|\bglobalThis\b/;
  expect(sources.filter(({ path, code }) => isPure(path) && impure.test(code)).map(({ path }) => path)).toEqual([]);
});

test("the engine names no kind but Secret", () => {
  const own = builtinPolicies
    .flatMap(({ spec }) => spec.match ?? [])
    .filter(({ group }) => /^(apps|batch|helm.sh|)$/.test(group));
  const kinds = own.map(({ kind }) => kind).filter((kind) => kind !== "Secret" && kind !== "*");
  const naming = new RegExp(`["'\`/|(](${kinds.join("|")})["'\`/|)$]`);
  // The exports write the documents of other tools.
  const inEngine = sources.filter(({ path }) => path.startsWith("engine/") && !path.includes("/export/"));
  expect(['kind === "Job"', "/^(Pod|Node)$/"].filter((code) => naming.test(code))).toHaveLength(2);
  expect(inEngine.filter(({ code }) => naming.test(code)).map(({ path }) => path)).toEqual([]);
});

test("only the entry points touch the process", () => {
  expect(sources.filter(({ code }) => /\bprocess\.\w/.test(code)).map(({ path }) => path)).toEqual([
    "cli/bin.ts",
    "cli/index.ts",
    "cli/load-parts.ts",
    "terraform-provider/main.ts",
  ]);
  expect(importers(/^(node:)?process$/).filter((path) => path !== "cli/system/program/kill-tree.ts")).toEqual([]);
});

test("files are kebab-case, have one job's length, and keep no mutable state of their own", () => {
  const wrong = sources.filter(
    ({ path, text, code }) =>
      !/^[a-z0-9/-]+\.ts$/.test(path) ||
      /\b(utils|helpers|common)\b/.test(path) ||
      text.split("\n").length > 300 ||
      (/^(export )?let /m.test(code) && path !== "cli/bin.ts"),
  );
  expect(wrong.map(({ path }) => path)).toEqual([]);
});
