import { formatDiagnostic } from "@kready/basics";
import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import type { TerraformSupport } from "../../model/terraform-support.ts";
import { createChangeLines } from "../../output/change-lines.ts";
import { printable } from "../../system/printable.ts";
import { messageOf, passingWarnings, wholeReasonOf } from "./answer.ts";
import { clusterDigestOf } from "./cluster-digest-of.ts";
import { exposedSecrets } from "./exposed-secrets.ts";
import { outlineOf, unneededChecks } from "./outline-of.ts";
import { readInputs } from "./read-inputs.ts";
import { reword } from "./reword.ts";

/** The parts of this folder that the library lends to the provider. */
export function createSupport(surroundingsOf: (options: WaitOptions) => Surroundings): TerraformSupport {
  return {
    readInputs,
    textOf: (diagnostic) => formatDiagnostic(reword(diagnostic)),
    clusterDigestOf,
    createChangeLines() {
      const lineOf = createChangeLines();
      return (change) => printable(lineOf(change) ?? "") || undefined;
    },
    outlineOf: (options) => outlineOf(options, surroundingsOf(options)),
    exposedSecrets: (options) => exposedSecrets(options, surroundingsOf(options)),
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
