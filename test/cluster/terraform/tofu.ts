import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { requireProgram } from "../../support/programs.ts";
import { folderWith, ISOLATED_ENV, ROOT } from "../../support/run-kready.ts";
import { outputOf, runProgram } from "../../support/run-program.ts";

/** A Terraform configuration in a folder of its own. */
export interface Project {
  readonly dir: string;
  /** The output has its line wrapping undone. Variables are passed in the environment. */
  apply(
    variables?: Record<string, unknown>,
    env?: Record<string, string>,
  ): Promise<{ code: number | null; output: string }>;
  outputs(): Record<string, unknown>;
  state(): string;
}

/** conda-forge puts providers under `plugins`, beside the folder of programs. */
function externalProviderFolder(): string {
  const plugins = join(dirname(realpathSync(requireProgram("tofu"))), "../plugins");
  const paths = readdirSync(plugins, { recursive: true }) as string[];
  const found = paths.find((path) => basename(path).startsWith("terraform-provider-external"));
  if (!found) throw new Error(`terraform-provider-external is not in ${plugins}`);
  return dirname(join(plugins, found));
}

/**
 * Sets up a configuration, in which `MODULE` stands for the module's path. PATH holds Node and nothing else.
 * The provider is an override and `tofu init` is never run, so no registry is asked.
 */
export async function projectOf(text: string, { module = join(ROOT, "terraform"), files = {} } = {}): Promise<Project> {
  const overrides = `"hashicorp/external" = ${JSON.stringify(externalProviderFolder())}`;
  const dir = realpathSync(
    folderWith({ ...files, tofurc: `provider_installation {\ndev_overrides {\n${overrides}\n}\n}` }),
  );
  writeFileSync(join(dir, "main.tf"), text.replaceAll("MODULE", relative(dir, module)));
  for (const folder of ["bin", "tmp"]) mkdirSync(join(dir, folder));
  symlinkSync(process.execPath, join(dir, "bin/node"));
  const tofu = requireProgram("tofu");
  const base = { ...ISOLATED_ENV, PATH: join(dir, "bin"), TMPDIR: join(dir, "tmp"), TF_CLI_CONFIG_FILE: "tofurc" };
  await outputOf(tofu, ["get"], { cwd: dir, env: base });
  const state = (): string => readFileSync(join(dir, "terraform.tfstate"), "utf8");
  return {
    dir,
    state,
    async apply(variables = {}, more = {}) {
      const given = Object.entries(variables).map(([name, value]) => [
        `TF_VAR_${name}`,
        typeof value === "string" ? value : JSON.stringify(value),
      ]);
      const env = { ...base, ...Object.fromEntries(given), ...more };
      const args = ["apply", "-auto-approve", "-input=false", "-no-color"];
      const { code, stdout, stderr } = await runProgram(tofu, args, { cwd: dir, env });
      return { code, output: `${stdout}\n${stderr}`.replace(/\s+/g, " ") };
    },
    outputs: () =>
      Object.fromEntries(Object.entries(JSON.parse(state()).outputs).map(([name, { value }]) => [name, value])),
  };
}
