import { loadTerraformSupport } from "kready";
import type { Provider } from "../protocol/contract.ts";
import { CONNECTION_BLOCK } from "./connection.ts";
import { createHealthSource } from "./create-health-source.ts";
import { createWaitResource } from "./create-wait-resource.ts";
import type { Process } from "./host.ts";

/** The provider: a default connection, `kready_wait` and `kready_health`. */
export async function createProvider(running: Process): Promise<Provider> {
  const host = { ...running, support: await loadTerraformSupport() };
  return {
    block: { ...CONNECTION_BLOCK, description: "How to reach the cluster, for the blocks that do not say." },
    resources: { kready_wait: createWaitResource(host) },
    dataSources: { kready_health: createHealthSource(host) },
  };
}
