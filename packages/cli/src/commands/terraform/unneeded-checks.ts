import type { Report } from "@kready/engine";
import type { WaitOptions } from "../../model/options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { prepare } from "../../run/prepare.ts";

/** The checks that were skipped for what the cluster holds, as opposed to by `only`, `skip` or a param. */
export async function unneededChecks(report: Report, options: WaitOptions, from: Surroundings): Promise<string[]> {
  const skipped = report.checks.filter(({ state }) => state === "skipped").map(({ name }) => name);
  if (skipped.length === 0) return [];
  const { gate } = (await prepare(options, "wait", from)).spec;
  return skipped.filter((name) => gate?.checks.some((check) => check.name === name && !check.skipped));
}
