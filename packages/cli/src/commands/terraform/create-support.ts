import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import type { TerraformSupport } from "../../model/terraform-support.ts";
import { createChangeLines } from "../../output/change-lines.ts";
import { prepare } from "../../run/prepare.ts";
import { printable } from "../../system/printable.ts";
import { messageOf, passingWarnings, wholeReasonOf } from "./answer.ts";
import { clusterDigestOf } from "./cluster-digest-of.ts";
import { optionsOf } from "./options-of.ts";
import { readQuery } from "./parse-query.ts";
import { inQueryTerms } from "./query-keys.ts";
import { unneededChecks } from "./unneeded-checks.ts";

/** The parts of this folder that the library lends to the provider. */
export function createSupport(surroundingsOf: (options: WaitOptions) => Surroundings): TerraformSupport {
  return {
    optionsOf: (query, env) => optionsOf(readQuery(query, env)),
    inQueryTerms,
    clusterDigestOf,
    createChangeLines,
    async usesCluster(options) {
      const { targets, gate } = (await prepare(options, "wait", surroundingsOf(options))).spec;
      const { files, kustomize, helmRelease } = options;
      const isAskedByGate = gate?.checks.some(
        ({ probe, skipped }) => !skipped && (!probe || probe.type === "apiServer"),
      );
      return Boolean(targets.length || files?.length || kustomize || helmRelease || isAskedByGate);
    },
    async answerOf(report, options) {
      const unneeded = await unneededChecks(report, options, surroundingsOf(options));
      const counted = report.checks.filter(({ name, state }) => state !== "skipped" || unneeded.includes(name));
      return {
        message: messageOf(report),
        reason: wholeReasonOf(report),
        warnings: passingWarnings(report).map(printable),
        checks: Object.fromEntries(counted.map(({ name, ready }) => [name, ready || unneeded.includes(name)])),
        skipped: report.checks.filter(({ state }) => state === "skipped").map(({ name }) => name),
      };
    },
  };
}
