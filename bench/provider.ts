import { spawn } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client, credentials } from "@grpc/grpc-js";
import { writeMirror } from "../packages/terraform-provider/scripts/write-mirror.ts";
import { writeArchive } from "../packages/terraform-provider/scripts/write-release.ts";
import { createCertificate } from "../packages/terraform-provider/src/protocol/create-certificate.ts";
import { requireProgram } from "../test/support/programs.ts";
import { outputOf } from "../test/support/run-program.ts";
import { environmentIn, type Figure, inScratch, median, time } from "./measure.ts";

const RUNS = 21;
const INTERRUPTIONS = 5;

const pemOf = (der: Buffer): Buffer => Buffer.from(new X509Certificate(der).toString());
const megabytes = (path: string): string => `${(statSync(path).size / 1e6).toFixed(0)} MB`;

/** What the provider costs to launch, to interrupt and to download. */
export function provider(): Promise<Figure[]> {
  return inScratch(async (folder) => {
    const executable = writeMirror(join(folder, "mirror"));
    const launches = [];
    for (let run = 0; run < RUNS; run++) launches.push(await launch(executable, folder));
    const handshake = median(launches.map((each) => each.handshake));
    const stop = await interruption(folder);
    return [
      {
        work: "The provider's launch, to its handshake",
        ours: time(handshake),
        baseline: `to its first answer, the schema: ${time(median(launches.map((each) => each.schema)))}`,
        target: "200 ms",
        met: handshake <= 200,
      },
      {
        work: "Ctrl-C in a wait, to OpenTofu's exit",
        ours: time(stop),
        baseline: "",
        target: "1 s",
        met: stop <= 1000,
      },
      {
        work: "The provider's archive",
        ours: megabytes(await writeArchive(executable, folder)),
        baseline: `unpacked: ${megabytes(executable)}, of which Node is ${megabytes(process.execPath)}`,
        target: "none",
        met: true,
      },
    ];
  });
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

/** The longest of a few interruptions of a wait for a server that never answers. */
async function interruption(folder: string): Promise<number> {
  const server = createServer((socket) => socket.on("error", () => {}).resume());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  writeFileSync(join(folder, "rc"), 'provider_installation {\nfilesystem_mirror { path = "./mirror" }\n}');
  writeFileSync(
    join(folder, "main.tf"),
    `terraform {\nrequired_providers { kready = { source = "terraform.local/kready/kready" } }\n}
    resource "kready_wait" "it" { url = "http://127.0.0.1:${port}" }`,
  );
  const options = { cwd: folder, env: { ...environmentIn(folder), TF_CLI_CONFIG_FILE: "rc" } };
  await outputOf(requireProgram("tofu"), ["init"], options);
  const times = [];
  for (let run = 0; run < INTERRUPTIONS; run++) {
    const child = spawn(requireProgram("tofu"), ["apply", "-auto-approve"], { ...options, stdio: "ignore" });
    await once(server, "connection");
    const start = performance.now();
    child.kill("SIGINT");
    await once(child, "exit");
    times.push(performance.now() - start);
  }
  server.close();
  return Math.max(...times);
}
