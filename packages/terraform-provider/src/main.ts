import { setTimeout as sleep } from "node:timers/promises";
import type { Provider } from "./protocol/contract.ts";
import { serve } from "./protocol/serve.ts";

/** In milliseconds: how often to look for the client's process, and how long calls may take to end. */
const PARENT_POLL = 200;
const GRACE = 500;

/** The library takes longer to load than all the rest, so the client has its handshake first. */
async function loadProvider(): Promise<Provider> {
  const { createProvider } = await import("./blocks/create-provider.ts");
  return createProvider({ env: process.env, log });
}

/** The client adds JSON lines on stderr to TF_LOG. */
function log(message: string): void {
  process.stderr.write(`${JSON.stringify({ "@level": "info", "@message": message })}\n`);
}

/** An orphan gets a new parent on Unix. On Windows it keeps the ID of the one that has gone. */
function isOrphanOf(parent: number): boolean {
  try {
    return process.ppid !== parent || !process.kill(parent, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

async function main(clientCertificate: string): Promise<void> {
  // Only the configuration may turn off the checking of certificates.
  delete process.env.NODE_TLS_REJECT_UNAUTHORIZED;
  const parent = process.ppid;
  const stop = new AbortController();
  let provider: Promise<Provider> | undefined;
  const load = (): Promise<Provider> => (provider ??= loadProvider());
  const handshake = await serve(load, { clientCertificate, stop, onShutdown: () => process.exit() });

  /** A wait that is stopped ends the programs that it runs, so it is given the time to. */
  async function leave(): Promise<void> {
    stop.abort();
    await sleep(GRACE);
    process.exit();
  }

  // Ctrl-C reaches the whole process group. It is for the client to decide what stops, and it then says so.
  process.on("SIGINT", () => {});
  for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, leave);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", leave);
  setInterval(() => isOrphanOf(parent) && leave(), PARENT_POLL);
  process.stdout.write(`${handshake}\n`);
}

if (process.env.PLUGIN_CLIENT_CERT) {
  void main(process.env.PLUGIN_CLIENT_CERT);
} else {
  console.error("This is a provider, which Terraform or OpenTofu runs. It does not work with TF_DISABLE_PLUGIN_TLS.");
  process.exitCode = 1;
}
