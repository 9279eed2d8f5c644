import type { Block, Call, DataSourceType, Diagnostic, Outcome, Values } from "../protocol/contract.ts";
import { isKnown } from "../protocol/values.ts";
import { CONNECTION_ATTRIBUTES, CONNECTION_BLOCK, connectionOf } from "./connection.ts";
import { diagnosticsOf, mistakesIn } from "./diagnostics-of.ts";
import type { Host } from "./host.ts";
import { attributesOf, INPUTS, OWN_ATTRIBUTES } from "./inputs.ts";
import { judge } from "./judge.ts";
import { optionsOf, requireCluster } from "./options-of.ts";
import { NO_RESULTS, RESULTS } from "./results.ts";
import { validate } from "./validate.ts";

const BLOCK: Block = {
  description: "Looks once at Kubernetes resources or a cluster. Ill health is a result, and never an error.",
  attributes: {
    ...attributesOf(INPUTS.filter(({ key, role }) => role === "subject" && key !== "no_wait")),
    ...CONNECTION_ATTRIBUTES,
    ...OWN_ATTRIBUTES,
    ...RESULTS,
    timeout: { type: "string", description: "how long the look may take, 10s by default and at most" },
  },
  blocks: { cluster: CONNECTION_BLOCK },
};

const NOT_KNOWN_YET = {
  severity: "warning",
  summary: "The cluster is not known yet",
  detail:
    "The provider's connection is known only after the apply, so nothing was read and this is not ready. To have it " +
    "read during the apply, add depends_on, or give the connection in this block.",
} satisfies Diagnostic;

const INTERRUPTED: Diagnostic = { severity: "error", summary: "The look was interrupted", detail: "" };

/** `kready_health`. */
export function createHealthSource(host: Host): DataSourceType {
  async function read(config: Values, { defaults, signal }: Call): Promise<Outcome> {
    if (config.enabled === false) return { results: NO_RESULTS };
    const connection = connectionOf(config, defaults);
    try {
      // The client reads a data source at once even if its provider's block is unknown. A look with no cluster at all
      // still gives every check its key.
      const isConnected = isKnown(connection.values);
      const options = { ...optionsOf(config, isConnected ? connection.values : {}, host), noWait: true };
      if (isConnected) await requireCluster(options, host);
      const { outcome, results } = await judge(options, signal, host);
      if (outcome === "interrupted") return { diagnostics: [INTERRUPTED] };
      if (isConnected || results.ready) return { results };
      return { results: { ...results, message: NOT_KNOWN_YET.summary }, diagnostics: [NOT_KNOWN_YET] };
    } catch (error) {
      return { diagnostics: diagnosticsOf(mistakesIn(error), { config, connection }, host) };
    }
  }

  return { block: BLOCK, validate: (config) => validate(config, host), read };
}
