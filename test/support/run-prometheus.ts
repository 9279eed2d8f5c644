import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort, startDaemon } from "./daemon.ts";

/** Runs a Prometheus on loopback until the test ends, with its files in `dir`. Gives its `HOST:PORT`. */
export async function runPrometheus(dir: string, config: object): Promise<string> {
  writeFileSync(join(dir, "config.yaml"), JSON.stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const flags = [
    `--config.file=${dir}/config.yaml`,
    `--storage.tsdb.path=${dir}/data`,
    `--web.listen-address=${address}`,
  ];
  const daemon = startDaemon("prometheus", flags, dir);
  onTestFinished(() => daemon.stop());
  await daemon.until(async () => (await fetch(`http://${address}/-/ready`)).ok);
  return address;
}
