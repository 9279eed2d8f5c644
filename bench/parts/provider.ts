import { spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { Client, credentials } from "@grpc/grpc-js";
import { writeArchive } from "../../packages/terraform-provider/scripts/write-release.ts";
import { createCertificate } from "../../packages/terraform-provider/src/protocol/create-certificate.ts";
import { requireProgram } from "../../test/support/programs.ts";
import { outputOf } from "../../test/support/run-program.ts";
import { type Build, oncePerBuild } from "../builds.ts";
import { environmentIn } from "../processes.ts";
import type { Row } from "../row.ts";

const pemOf = (der: Buffer): Buffer => Buffer.from(new X509Certificate(der).toString());

/** What the provider costs to launch, to interrupt and to download. */
export async function* provider(folder: string): AsyncIterable<Row> {
  const installed = oncePerBuild((build) => install(build, mkdtempSync(join(folder, "build-"))));
  const launched = async (build: Build) => launch((await installed(build)).executable, folder);
  yield {
    work: "The provider's launch, to its handshake",
    runs: 11,
    measure: async (build) => ({ time: (await launched(build)).handshake }),
    baseline: {
      name: "to its first answer, the schema",
      measure: async (build) => ({ time: (await launched(build)).schema }),
    },
    most: { time: 200 },
  };
  yield {
    work: "Ctrl-C in a wait, to OpenTofu's exit",
    runs: 3,
    measure: async (build) => ({ time: await interruption((await installed(build)).project) }),
    most: { time: 1000 },
  };
  yield {
    work: "The provider's archive",
    runs: 1,
    measure: async (build) => ({
      bytes: statSync(await writeArchive((await installed(build)).executable, folder)).size,
    }),
    baseline: {
      name: "unpacked",
      measure: async (build) => ({ bytes: statSync((await installed(build)).executable).size }),
    },
  };
}

/** Makes a build's provider with its own script, and a project that uses it. */
async function install({ root }: Build, project: string): Promise<{ executable: string; project: string }> {
  const script = pathToFileURL(join(root, "packages/terraform-provider/scripts/write-mirror.ts"));
  const executable = (await import(script.href)).writeMirror(join(project, "mirror"));
  writeFileSync(join(project, "rc"), 'provider_installation {\nfilesystem_mirror { path = "./mirror" }\n}');
  writeFileSync(
    join(project, "main.tf"),
    `terraform {\nrequired_providers { kready = { source = "terraform.local/kready/kready" } }\n}
    variable "url" {}
    resource "kready_wait" "it" { url = var.url }`,
  );
  await outputOf(requireProgram("tofu"), ["init"], inProject(project));
  return { executable, project };
}

function inProject(project: string): { cwd: string; env: NodeJS.ProcessEnv } {
  return { cwd: project, env: { ...environmentIn(project), TF_CLI_CONFIG_FILE: "rc" } };
}

/** Milliseconds from the start of the process. */
async function launch(executable: string, folder: string): Promise<{ handshake: number; schema: number }> {
  const { certificate, key } = createCertificate();
  const env = { ...environmentIn(folder), PLUGIN_CLIENT_CERT: pemOf(certificate).toString() };
  const start = performance.now();
  const child = spawn(executable, { env, stdio: ["ignore", "pipe", "inherit"] });
  const [, , , address = "", , theirs = ""] = String(await once(child.stdout, "data")).split("|");
  const handshake = performance.now() - start;
  const trust = credentials.createSsl(pemOf(Buffer.from(theirs, "base64")), Buffer.from(key), pemOf(certificate));
  const client = new Client(address, trust, {
    "grpc.ssl_target_name_override": "localhost",
    "grpc.enable_http_proxy": 0,
  });
  const same = (bytes: Buffer): Buffer => bytes;
  await promisify((done: (error: Error | null) => void) =>
    client.makeUnaryRequest("/tfplugin6.Provider/GetProviderSchema", same, same, Buffer.alloc(0), done),
  )();
  const schema = performance.now() - start;
  client.close();
  child.kill("SIGKILL");
  await once(child, "exit");
  return { handshake, schema };
}

/** The milliseconds that it takes to interrupt a wait for a server that never answers. */
async function interruption(project: string): Promise<number> {
  const server = createServer((socket) => socket.on("error", () => {}).resume());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const args = ["apply", "-auto-approve", `-var=url=http://127.0.0.1:${(server.address() as AddressInfo).port}`];
  const child = spawn(requireProgram("tofu"), args, { ...inProject(project), stdio: "ignore" });
  const exit = once(child, "exit");
  await Promise.race([once(server, "connection"), exit]);
  server.close();
  if (child.exitCode !== null) throw new Error(`OpenTofu exited with ${child.exitCode} before it waited`);
  const start = performance.now();
  child.kill("SIGINT");
  await exit;
  return performance.now() - start;
}
