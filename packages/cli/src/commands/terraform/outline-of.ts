import type { Report } from "@kready/engine";
import type { WaitOptions } from "../../model/options.ts";
import { readsCluster } from "../../model/service-address.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import type { WaitOutline } from "../../model/terraform-support.ts";
import { prepare } from "../../run/prepare.ts";

/** What a wait would do. It connects to nothing, and rejects with a UsageError. */
export async function outlineOf(options: WaitOptions, surroundings: Surroundings): Promise<WaitOutline> {
  const { targets, gate } = (await prepare(options, "wait", surroundings)).spec;
  const planned = gate?.checks ?? [];
  const running = planned.filter(({ skipped }) => !skipped);
  const hasObjects = Boolean(targets.length || options.files?.length || options.kustomize || options.helmRelease);
  return {
    usesCluster: hasObjects || running.some(readsCluster),
    checks: running.map(({ name }) => name),
    skipped: planned.filter(({ skipped }) => skipped).map(({ name }) => name),
  };
}

/** The checks that were skipped for what the cluster holds, as opposed to by `only`, `skip` or a param. */
export async function unneededChecks(report: Report, options: WaitOptions, from: Surroundings): Promise<string[]> {
  const skipped = report.checks.filter(({ state }) => state === "skipped").map(({ name }) => name);
  if (skipped.length === 0) return [];
  const { checks } = await outlineOf(options, from);
  return skipped.filter((name) => checks.includes(name));
}
