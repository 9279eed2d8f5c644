import { type ChildProcess, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, onTestFinished } from "vitest";
import { BUNDLE } from "../../../packages/terraform-provider/scripts/bundle-provider.ts";
import { writeMirror } from "../../../packages/terraform-provider/scripts/write-mirror.ts";
import { requireProgram } from "../../support/programs.ts";
import { folderWith, ISOLATED_ENV, ROOT } from "../../support/run-kready.ts";

type Variables = Record<string, unknown>;
type Env = Record<string, string>;

/** How a command ended. Its output has its line wrapping undone. */
export interface Ended {
  readonly code: number | null;
  readonly output: string;
}

/** A configuration in a folder of its own. Variables are passed in the environment. */
export interface Project {
  readonly dir: string;
  /** The command leads a process group, as it does in a terminal. */
  start(command: string, variables?: Variables, env?: Env): { child: ChildProcess; done: Promise<Ended> };
  run(command: string, variables?: Variables, env?: Env): Promise<Ended>;
  apply(variables?: Variables, env?: Env): Promise<Ended>;
  /** Replaces the configuration. */
  write(text: string): void;
  outputs(): Record<string, unknown>;
  state(): string;
}

const USES_KREADY = `terraform {\n required_providers {\n kready = { source = "terraform.local/kready/kready" }\n }\n}`;

/** conda-forge puts providers under `plugins`, beside the folder of programs. */
function externalProviderFolder(): string {
  const plugins = join(dirname(fs.realpathSync(requireProgram("tofu"))), "../plugins");
  const paths = fs.readdirSync(plugins, { recursive: true }) as string[];
  const found = paths.find((path) => basename(path).startsWith("terraform-provider-external"));
  if (!found) throw new Error(`terraform-provider-external is not in ${plugins}`);
  return dirname(join(plugins, found));
}

/** A mirror with the provider as it is built now. It is made once for each bundle. */
export function providerMirror(): string {
  const all = join(ROOT, ".cache/provider-mirrors");
  const hash = createHash("sha256").update(process.version).update(fs.readFileSync(BUNDLE)).digest("hex");
  if (fs.existsSync(join(all, hash))) return join(all, hash);
  fs.mkdirSync(all, { recursive: true });
  for (const old of fs.readdirSync(all).filter((name) => !name.startsWith(hash))) {
    fs.rmSync(join(all, old), { recursive: true, force: true });
  }
  const scratch = fs.mkdtempSync(join(all, hash));
  writeMirror(scratch);
  // Another test file may have made the same meanwhile.
  if (fs.existsSync(join(all, hash))) fs.rmSync(scratch, { recursive: true });
  else fs.renameSync(scratch, join(all, hash));
  return join(all, hash);
}

/** A configuration that uses the provider. PATH is empty, and a mirror is the only source, so no registry is asked. */
export async function providerProject(client: string, text: string, { files = {}, mirror = providerMirror() } = {}) {
  const source = `filesystem_mirror {\npath = ${JSON.stringify(mirror)}\n}`;
  const project = createProject(client, source, { ...files, "versions.tf": USES_KREADY, "main.tf": text });
  expect(await project.run("init")).toMatchObject({ code: 0 });
  return project;
}

/**
 * A configuration in which `MODULE` stands for the module's path. PATH holds Node and nothing else. The `external`
 * provider is an override and `init` is never run, so no registry is asked.
 */
export async function moduleProject(
  text: string,
  { module = join(ROOT, "terraform"), files = {}, client = "tofu" } = {},
) {
  const source = `dev_overrides {\n"hashicorp/external" = ${JSON.stringify(externalProviderFolder())}\n}`;
  const project = createProject(client, source, files);
  project.write(text.replaceAll("MODULE", relative(project.dir, module)));
  fs.symlinkSync(process.execPath, join(project.dir, "bin/node"));
  expect(await project.run("get")).toMatchObject({ code: 0 });
  return project;
}

function createProject(client: string, source: string, files: Record<string, string>): Project {
  const dir = fs.realpathSync(folderWith({ ...files, clientrc: `provider_installation {\n${source}\n}` }));
  for (const folder of ["bin", "tmp"]) fs.mkdirSync(join(dir, folder));
  const base = {
    ...{ ...ISOLATED_ENV, PATH: join(dir, "bin"), TMPDIR: join(dir, "tmp") },
    ...{ TF_CLI_CONFIG_FILE: "clientrc", TF_INPUT: "0", CHECKPOINT_DISABLE: "1" },
  };

  const start: Project["start"] = (command, variables = {}, more = {}) => {
    const given = Object.entries(variables).map(([name, value]) => [
      `TF_VAR_${name}`,
      typeof value === "string" ? value : JSON.stringify(value),
    ]);
    const [verb = "", ...rest] = command.split(" ");
    const args = [verb, "-no-color", ...(verb === "apply" || verb === "destroy" ? ["-auto-approve"] : []), ...rest];
    const env = { ...base, ...Object.fromEntries(given), ...more };
    const child = spawn(requireProgram(client), args, {
      cwd: dir,
      env,
      detached: true,
      stdio: ["ignore", "pipe", "pipe"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const texts = [child.stdout, child.stderr].map(async (stream) =>
      (await stream.setEncoding("utf8").toArray()).join(""),
    );
    const closed = new Promise<number | null>((resolve) => child.on("close", resolve));
    const done = Promise.all([closed, ...texts]).then(([code, ...said]) => ({
      code,
      output: said.join("\n").replace(/\s+/g, " "),
    }));
    return { child, done };
  };
  const state = (): string => fs.readFileSync(join(dir, "terraform.tfstate"), "utf8");
  return {
    ...{ dir, start, state },
    run: (...call) => start(...call).done,
    apply: (variables, env) => start("apply", variables, env).done,
    write: (text) => fs.writeFileSync(join(dir, "main.tf"), text),
    outputs: () =>
      Object.fromEntries(Object.entries(JSON.parse(state()).outputs).map(([name, { value }]) => [name, value])),
  };
}

/** A block, whose arguments are separated by "; ". */
export function block(head: string, body: string): string {
  return `${head} {\n${body.replaceAll("; ", "\n")}\n}\n`;
}

/** The output of a command that must succeed. */
export function passed({ code, output }: Ended): string {
  expect(code, output).toBe(0);
  return output;
}

/** The output of a command that must fail. */
export function failed({ code, output }: Ended): string {
  expect(code, output).toBe(1);
  return output;
}
