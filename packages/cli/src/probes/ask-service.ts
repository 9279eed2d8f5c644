import type { ProbeResult } from "@kready/engine";
import type { Backend } from "../model/backend.ts";
import type { ServiceAddress } from "../model/service-address.ts";
import { UsageError } from "../model/usage-error.ts";
import { failure, type ProbeContext } from "./prober.ts";

/** How many Pods one attempt tries, where each goes while it is being asked. */
const MOST_PODS = 3;

/**
 * Puts a probe's question to a Pod behind a Service. What a Pod says as it is replaced is no word on the Service, for
 * good or ill, so the next is asked in its place. Rejects only with a UsageError.
 */
export async function askService(
  service: ServiceAddress,
  ask: (backend: Backend) => Promise<ProbeResult>,
  { findBackend, signal }: Pick<ProbeContext, "findBackend"> & { readonly signal: AbortSignal },
): Promise<ProbeResult> {
  try {
    for (let asked = 0; asked < MOST_PODS; asked++) {
      const backend = await findBackend(service, signal);
      const result = await ask(backend);
      if (await backend.hasLeft(signal)) continue;
      return backend.doubt ? { ...result, message: `${result.message}, though ${backend.doubt}` } : result;
    }
    throw new Error(`${MOST_PODS} Pods in a row were replaced while they were asked`);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return failure(service.shown, error, signal);
  }
}
