import type { Diagnostic, Values } from "../protocol/contract.ts";
import { isValues } from "../protocol/values.ts";
import { mistakesIn } from "./diagnostics-of.ts";
import type { Host } from "./host.ts";
import { optionsOf } from "./options-of.ts";
import { knownPartOf } from "./validate.ts";

const ADVICE = {
  url: "Put the URL in a gate's check, and give the credential as a secret param in `set_wo`, in a file of `values` or by its `env`.",
  host: "Take the credential out of it, and give that as `token` or `password`, or move the connection to the provider's block.",
  set: "Give it in `set_wo`, in a file of `values`, or in the variable that its `env` names.",
};

/** An error for each credential in an input that every client stores, as far as the block is known. */
export async function exposedSecrets(config: Values, host: Host): Promise<(Diagnostic & { path: string[] })[]> {
  const known = Object.fromEntries(Object.entries(config).map(([key, value]) => [key, knownPartOf(value)]));
  const server = (isValues(known.cluster) ? known.cluster : known).host;
  const isInSet = (param: string): boolean => isValues(known.set) && Object.hasOwn(known.set, param);
  try {
    const options = { ...optionsOf(known, {}, host), server: server ? String(server) : undefined };
    const exposed = (await host.support.exposedSecrets(options)).filter(({ param }) => !param || isInSet(param));
    return exposed.map(({ key, param }) => ({
      severity: "error",
      summary: "A credential would be stored",
      detail: `\`${param ? `${key}.${param}` : key}\` holds a credential, and would be in the state in plain text, so the apply is refused. ${ADVICE[key]}`,
      path: key === "host" && isValues(known.cluster) ? ["cluster", key] : [key],
    }));
  } catch (error) {
    // Such inputs are refused anyway.
    mistakesIn(error);
    return [];
  }
}
