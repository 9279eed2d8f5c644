import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Block, Call, Diagnostic, Outcome, PlanCall, ResourceType, Values } from "../protocol/contract.ts";
import { isKnown, UNKNOWN } from "../protocol/values.ts";
import { CONNECTION_ATTRIBUTES, CONNECTION_BLOCK, type Connection, connectionOf, isHeldByPlan } from "./connection.ts";
import { diagnosticsOf, mistakesIn, type Written } from "./diagnostics-of.ts";
import { exposedSecrets } from "./exposed-secrets.ts";
import type { Host } from "./host.ts";
import { attributesOf, inputsOf, OWN_ATTRIBUTES } from "./inputs.ts";
import { indented, type Judgement, judge } from "./judge.ts";
import { clusterDigestOf, optionsOf, requireCluster } from "./options-of.ts";
import { NO_RESULTS, RESULTS } from "./results.ts";
import { storedSecrets } from "./stored-secrets.ts";
import { validate } from "./validate.ts";

const BLOCK: Block = {
  description: "Waits until Kubernetes resources or a cluster are ready, for later resources to depend on.",
  attributes: {
    ...attributesOf(inputsOf("subject", "tuning")),
    ...CONNECTION_ATTRIBUTES,
    ...OWN_ATTRIBUTES,
    ...RESULTS,
    no_wait: { type: "bool", description: "look once, for at most 10s, and only warn of what is not ready" },
    triggers: { type: "dynamic", description: "any value whose change makes it wait again" },
    id: { use: "result", type: "string", description: "new whenever the subject or the triggers change" },
    cluster_digest: { use: "result", type: "string", description: "a hash of the cluster's address and authority" },
  },
  blocks: { cluster: CONNECTION_BLOCK },
};

const REPLACING_KEYS = [...inputsOf("subject").map(({ key }) => key), "enabled", "triggers"];
const RESULT_KEYS = [...Object.keys(RESULTS), "cluster_digest"];
const RESULTS_TO_COME: Values = Object.fromEntries(RESULT_KEYS.map((key) => [key, UNKNOWN]));

const SUMMARIES: Readonly<Record<Judgement["outcome"], string>> = {
  passed: "Ready, with warnings",
  "not-ready": "Not ready",
  "timed-out": "The wait timed out",
  failed: "The wait failed",
  unreachable: "The cluster could not be read",
  interrupted: "The wait was interrupted",
};

/**
 * `kready_wait`. A new subject replaces it. A new cluster makes it wait again in place, because a plan may not know
 * whether a connection is to another cluster or only has new credentials, and an apply cannot add a replacement.
 */
export function createWaitResource(host: Host): ResourceType {
  async function plan(config: Values, prior: Values | undefined, { defaults, changed, storesSecrets }: PlanCall) {
    const connection = connectionOf(config, defaults);
    const exposed = await exposedSecrets(config, host);
    const stored = [...exposed, ...(storesSecrets ? storedSecrets(config, BLOCK) : [])];
    if (!prior) {
      const diagnostics = [...stored, ...(await connectionMistakes({ config, connection }, host))];
      return { results: { ...RESULTS_TO_COME, id: UNKNOWN }, diagnostics };
    }
    // A destroy begins with this plan, which an error would stop. The apply refuses, and stores `prior` with no secret.
    const diagnostics = stored.map((each): Diagnostic => ({ ...each, severity: "warning" }));
    // There must be an apply to take it out of the state, and a replacement would be planned again, and refused.
    if (exposed.length > 0) return { results: { ...RESULTS_TO_COME, id: prior.id }, diagnostics };
    const replaceFor = REPLACING_KEYS.filter((key) => hasChanged(key, config, prior));
    // An update is planned again in the apply, which may be given another cluster.
    const mayMove = changed.some((key) => !replaceFor.includes(key)) && !isHeldByPlan(connection);
    const stays = config.enabled === false || (!mayMove && isSameCluster(connection, prior, host));
    return { results: { ...(stays ? resultsIn(prior) : RESULTS_TO_COME), id: prior.id }, replaceFor, diagnostics };
  }

  async function apply(config: Values, prior: Values | undefined, call: Call): Promise<Outcome> {
    const { defaults, signal, storesSecrets } = call;
    const exposed = await exposedSecrets(config, host);
    const stored = [...exposed, ...(storesSecrets ? storedSecrets(config, BLOCK) : [])];
    if (stored.length > 0) return { diagnostics: stored, withheld: exposed.map(({ path }) => path) };
    const id = prior?.id ?? randomUUID();
    if (config.enabled === false) return { results: { ...NO_RESULTS, id, cluster_digest: null } };
    const connection = connectionOf(config, defaults);
    try {
      const digest = clusterDigestOf(connection.values, host);
      if (prior && digest === prior.cluster_digest) return { results: resultsIn(prior) };
      const options = optionsOf(config, connection.values, host);
      await requireCluster(options, host);
      const judgement = await judge(options, signal, host);
      const diagnostics = diagnosticsAfter(judgement, Boolean(options.noWait));
      if (diagnostics.some(({ severity }) => severity === "error")) return { diagnostics };
      return { results: { ...judgement.results, id, cluster_digest: digest }, diagnostics };
    } catch (error) {
      return { diagnostics: diagnosticsOf(mistakesIn(error), { config, connection }, host) };
    }
  }

  return { block: BLOCK, version: 1, validate: (config) => validate(config, host), plan, apply };
}

/** To spell out a default, or to take it away, is no change. */
function hasChanged(key: string, config: Values, prior: Values): boolean {
  const byDefault = key === "enabled" || inputsOf("subject").some((input) => input.key === key && input.onByDefault);
  const meant = (value: unknown): unknown => (BLOCK.attributes[key]?.type === "bool" ? (value ?? byDefault) : value);
  return !isDeepStrictEqual(meant(config[key]), meant(prior[key]));
}

function resultsIn(state: Values): Values {
  return Object.fromEntries(RESULT_KEYS.map((key) => [key, state[key]]));
}

/** A connection that cannot be read is for the apply to refuse. */
function isSameCluster({ values }: Connection, prior: Values, host: Host): boolean {
  try {
    return clusterDigestOf(values, host) === prior.cluster_digest;
  } catch (error) {
    mistakesIn(error);
    return false;
  }
}

/** What a wait would be refused for, if that is known. The apply may yet write a file, or have a param's variable. */
async function connectionMistakes(written: Written, host: Host): Promise<Diagnostic[]> {
  const { config, connection } = written;
  const inputs = { ...config, triggers: null };
  if (config.enabled === false || !isKnown([inputs, connection.values])) return [];
  try {
    const options = optionsOf(config, connection.values, host);
    // It reads `kubeconfig_raw`, and so refuses a malformed one.
    host.support.clusterDigestOf(options);
    await requireCluster(options, host);
    return [];
  } catch (error) {
    const mistakes = mistakesIn(error).filter(({ code }) => code !== "unreadable-file" && code !== "missing-param");
    return diagnosticsOf(mistakes, written, host);
  }
}

function diagnosticsAfter({ outcome, reason, warnings }: Judgement, noWait: boolean): Diagnostic[] {
  const summary = SUMMARIES[outcome];
  if (outcome === "passed")
    return warnings.length > 0 ? [{ severity: "warning", summary, detail: indented(warnings) }] : [];
  const goesOn = noWait && outcome !== "interrupted";
  if (goesOn) return [{ severity: "warning", summary: "Not ready, and no_wait lets the apply go on", detail: reason }];
  return [{ severity: "error", summary, detail: reason }];
}
