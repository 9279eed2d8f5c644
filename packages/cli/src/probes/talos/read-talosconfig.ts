import { stat } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { asList, asMap, asText, isMap, mistake } from "@kready/basics";
import { FAILSAFE_SCHEMA, load, type YAMLException } from "js-yaml";
import { readText } from "../../input/read-text.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { ON_WINDOWS } from "../../system/platform.ts";
import type { TlsSettings } from "../prepare-tls.ts";
import type { ProbeContext } from "../prober.ts";

/** The current context of a talosconfig. */
export interface Talosconfig {
  readonly endpoints: readonly string[];
  readonly nodes: readonly string[];
  readonly tls: TlsSettings;
  /** A proxy's URL, or `direct`. */
  readonly proxy?: string;
}

/** The named talosconfig file cannot be read, though it may be later. */
export class TalosconfigMissing extends Error {}

/** Reads the talosconfig that the context gives. Throws a UsageError, which never quotes it, if it is of no use. */
export async function readTalosconfig({
  talosconfigRaw,
  talosconfig,
  surroundings,
  piped,
}: ProbeContext): Promise<Talosconfig> {
  const noConfig = () =>
    new UsageError([
      mistake("no-talosconfig", "the talos check needs a talosconfig: give --talosconfig or set TALOSCONFIG"),
    ]);
  // Empty text must not turn into the machine's talosconfig, which may be for another cluster.
  if (talosconfigRaw === "") throw noConfig();
  if (talosconfigRaw !== undefined) return parse(talosconfigRaw, "talosconfig");
  const named = talosconfig || surroundings.env.TALOSCONFIG;
  const path = named || defaultPath(surroundings.env);
  if (!path) throw noConfig();
  const known = piped?.get(path);
  if (known !== undefined) return parse(known, path);
  const text = await readText(path, surroundings).catch((error: Error) => {
    throw named ? new TalosconfigMissing(`talosconfig ${error.message}`) : noConfig();
  });
  const stats = await stat(resolve(surroundings.cwd, path)).catch(() => undefined);
  if (!stats?.isFile()) piped?.set(path, text);
  return parse(text, path);
}

function defaultPath({ TALOS_HOME, HOME, USERPROFILE }: Surroundings["env"]): string | undefined {
  if (TALOS_HOME && isAbsolute(TALOS_HOME)) return join(TALOS_HOME, "config");
  const home = ON_WINDOWS ? USERPROFILE || HOME : HOME || USERPROFILE;
  return home && join(home, ".talos", "config");
}

function parse(text: string, source: string): Talosconfig {
  const refuse = (message: string, line?: number) =>
    new UsageError([mistake("talosconfig", message, { source, line })]);
  let config: ReturnType<typeof asMap>;
  try {
    config = asMap(load(text, { schema: FAILSAFE_SCHEMA }));
  } catch (error) {
    throw refuse("this is not valid YAML", ((error as YAMLException).mark?.line ?? 0) + 1);
  }
  const [current, names] = [asText(config.context), Object.keys(asMap(config.contexts))];
  if (names.length === 0) throw refuse("this has no map of `contexts`; is it a talosconfig?");
  const context = asMap(config.contexts)[current];
  if (!isMap(context)) throw refuse(`\`context\` must name one of its contexts: ${names.join(", ")}`);
  const [ca, cert, key] = ["ca", "crt", "key"].map((field) => {
    const pem = Buffer.from(asText(context[field]), "base64").toString();
    if (!pem.includes("-----BEGIN ")) throw refuse(`the current context needs \`${field}\`, as PEM text in base64`);
    // Talos writes ordinary PKCS #8 keys under a label of its own, which OpenSSL does not know.
    return pem.replaceAll("ED25519 PRIVATE KEY", "PRIVATE KEY");
  });
  return {
    endpoints: asList(context.endpoints).map(asText),
    nodes: asList(context.nodes).map(asText),
    proxy: asText(context["proxy-url"]) || undefined,
    tls: { ca, cert, key, rejectUnauthorized: true },
  };
}
