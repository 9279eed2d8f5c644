import { suggest } from "@kready/basics";
import type { Gate, Policy } from "@kready/engine";
import { Option } from "commander";
import { readText } from "../input/read-text.ts";
import type { Terminal } from "../model/terminal.ts";
import { UsageError } from "../model/usage-error.ts";
import { noteLine } from "../output/follow-progress.ts";
import { toJson } from "../output/json.ts";
import { type ConfigSummary, configLines, type Summary, tableOf } from "../output/policy-list.ts";
import { styleOf } from "../output/style.ts";
import { configOf, engineOf, type LoadedLayer, loadLayers } from "../run/load-layers.ts";
import { type Define, examples } from "./define.ts";
import { addGroups, optionsOf } from "./flags.ts";

/** `kready policies`. */
export const definePolicies: Define = (program) => {
  const command = program
    .command("policies")
    .description("List the policies and gates that are loaded, or print one as YAML to copy.")
    .argument("[name]", "a policy or gate; write gate/NAME or policy/NAME where both exist")
    .addOption(new Option("-o, --output <format>", "the format").choices(["table", "name", "json", "yaml"]))
    .addHelpText(
      "after",
      examples("kready policies", "kready policies deployment > .kready/deployment.yaml", "kready policies cluster"),
    );
  addGroups(command, "policies");

  async function run(terminal: Terminal): Promise<number> {
    const { output } = command.opts<{ output?: string }>();
    const layers = await loadLayers(optionsOf(command), terminal);
    engineOf(layers);
    for (const notice of layers.flatMap(({ notices = [] }) => notices)) terminal.stderr.write(noteLine(notice));
    const all = layers.flatMap(({ policies, gates }) => [...policies, ...gates]);
    const [name] = command.args;
    const chosen = name === undefined ? all : [find(name, all)];
    const format = output ?? (name === undefined ? "table" : "yaml");
    const summaries = chosen.map((document) => summaryOf(document, layers));
    const config = name === undefined ? configSummaryOf(layers) : [];
    if (format === "json") terminal.stdout.write(toJson(name === undefined ? [...summaries, ...config] : chosen[0]));
    if (format === "name") terminal.stdout.write(chosen.map(({ metadata }) => `${metadata.name}\n`).join(""));
    if (format === "table")
      terminal.stdout.write(
        tableOf(summaries, styleOf(terminal.stdout, terminal.env)) + config.map(configLines).join(""),
      );
    if (format === "yaml") {
      const texts = await Promise.all(chosen.map((document) => yamlOf(document, all, terminal)));
      terminal.stdout.write(texts.join("---\n"));
    }
    return 0;
  }
  return { command, run };
};

const typeOf = ({ kind }: Policy | Gate): string => (kind === "HealthGate" ? "gate" : "policy");

function find(wanted: string, all: readonly (Policy | Gate)[]): Policy | Gate {
  const found = all.findLast((each) => [each.metadata.name, `${typeOf(each)}/${each.metadata.name}`].includes(wanted));
  if (found) return found;
  const names = all.map(({ metadata }) => metadata.name);
  throw new UsageError(`there is no policy or gate "${wanted}"${suggest(wanted, names)}`);
}

function summaryOf(document: Policy | Gate, layers: readonly LoadedLayer[]): Summary {
  const match = document.kind === "HealthPolicy" ? (document.spec.match ?? []) : [];
  const { pulled } =
    layers.find(({ pulled, policies, gates }) => pulled && [...policies, ...gates].includes(document)) ?? {};
  return {
    name: document.metadata.name,
    type: typeOf(document),
    source: document.origin.source,
    pulled,
    matches: [...new Set(match.map(({ group, kind }) => (group ? `${group}/${kind}` : kind)))],
    description: document.spec.description,
  };
}

function configSummaryOf(layers: readonly LoadedLayer[]): ConfigSummary[] {
  const config = configOf(layers);
  if (!config) return [];
  const { requirePolicy = [], defaults = {} } = config.spec;
  const sources = layers.flatMap(({ pulled }) => pulled ?? []);
  return [
    { name: "config", type: "config", source: config.origin.source, matches: [], sources, requirePolicy, defaults },
  ];
}

/** The file as it was written, comments and all, unless it holds other documents too. */
async function yamlOf(document: Policy | Gate, all: readonly (Policy | Gate)[], terminal: Terminal): Promise<string> {
  const { origin, ...written } = document;
  if (!origin.places)
    return (await import("@kready/policies/texts")).builtinTexts[`${document.kind}/${document.metadata.name}`] ?? "";
  const alone = origin.source !== "-" && all.filter((other) => other.origin.source === origin.source).length === 1;
  return alone
    ? `${(await readText(origin.source, terminal)).trimEnd()}\n`
    : (await import("../system/to-yaml.ts")).toYaml(written);
}
