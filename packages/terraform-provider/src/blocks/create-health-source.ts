import type { Block, Call, DataSourceType, Diagnostic, Outcome, Values } from "../protocol/contract.ts";
import { isKnown } from "../protocol/values.ts";
import { CONNECTION_ATTRIBUTES, CONNECTION_BLOCK, connectionOf } from "./connection.ts";
import { diagnosticsOf, mistakesIn } from "./diagnostics-of.ts";
import { exposedSecrets } from "./exposed-secrets.ts";
import type { Host } from "./host.ts";
import { attributesOf, inputsOf, OWN_ATTRIBUTES } from "./inputs.ts";
import { judge } from "./judge.ts";
import { optionsOf, requireCluster } from "./options-of.ts";
import { NO_RESULTS, RESULTS } from "./results.ts";
import { validate } from "./validate.ts";

const BLOCK: Block = {
  description: "Looks once at Kubernetes resources or a cluster. Ill health is a result, and never an error.",
  attributes: {
    ...attributesOf(inputsOf("subject").filter(({ key }) => key !== "no_wait")),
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
  async function look(config: Values, { defaults, signal }: Call): Promise<Outcome> {
    if (config.enabled === false) return { results: NO_RESULTS };
    const connection = connectionOf(config, defaults);
    try {
      if (!isKnown(connection.values)) return await notKnownYet(config, host);
      const options = { ...optionsOf(config, connection.values, host), noWait: true };
      await requireCluster(options, host);
      const { outcome, results } = await judge(options, signal, host);
      return outcome === "interrupted" ? { diagnostics: [INTERRUPTED] } : { results };
    } catch (error) {
      return { diagnostics: diagnosticsOf(mistakesIn(error), { config, connection }, host) };
    }
  }

  async function read(config: Values, call: Call): Promise<Outcome> {
    const withheld = (await exposedSecrets(config, host)).map(({ path }) => path);
    return { ...(await look(config, call)), withheld };
  }

  return { block: BLOCK, validate: (config) => validate(config, host), read };
}

/** The client reads a data source at once even if its provider's block is unknown, and takes no unknown result. */
async function notKnownYet(config: Values, host: Host): Promise<Outcome> {
  const { checks, skipped } = await host.support.outlineOf(optionsOf(config, {}, host));
  const head = { ready: false, status: "Unknown", message: NOT_KNOWN_YET.summary };
  const failing = Object.fromEntries(checks.map((name) => [name, false]));
  return { results: { ...NO_RESULTS, ...head, checks: failing, skipped }, diagnostics: [NOT_KNOWN_YET] };
}
