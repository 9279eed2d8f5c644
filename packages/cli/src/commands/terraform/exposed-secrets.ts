import { holdsCredential } from "@kready/basics";
import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import type { ExposedSecret } from "../../model/terraform-support.ts";
import { UsageError } from "../../model/usage-error.ts";
import { chooseGate } from "../../run/choose-gate.ts";
import { loadLayers } from "../../run/load-layers.ts";

/** The credentials in inputs that mostly hold none: those in a URL, and the params that the gate marks secret. */
export async function exposedSecrets(options: WaitOptions, surroundings: Surroundings): Promise<ExposedSecret[]> {
  const { urls, server, set = {} } = options;
  const inUrl = (value: unknown): boolean => [value].flat().some((each) => holdsCredential(String(each)));
  const marked = Object.keys(set).length > 0 ? await secretParams(options, surroundings) : [];
  const params = Object.keys(set).filter((name) => marked.includes(name) || inUrl(set[name]));
  return [
    ...(inUrl(urls) ? [{ key: "url" } as const] : []),
    ...(inUrl(server) ? [{ key: "host" } as const] : []),
    ...params.map((param) => ({ key: "set", param }) as const),
  ];
}

/** A gate that cannot be planned is for the wait itself to refuse. */
async function secretParams(options: WaitOptions, surroundings: Surroundings): Promise<readonly string[]> {
  try {
    const layers = await loadLayers(options, surroundings, { defers: true });
    return (await chooseGate(options, layers, surroundings))?.secretParams ?? [];
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
