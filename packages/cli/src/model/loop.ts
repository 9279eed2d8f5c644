import type { Report, WaitLoop } from "@kready/engine";

/** A wait's loop, or a watch's, which has no more than a step and a report. */
export type Loop = Pick<WaitLoop, "step" | "report"> & Partial<WaitLoop>;

/** A loop's report, with the kubeconfig context that only its host knows. */
export function reportOf(loop: Loop, context: string | undefined): Report {
  const { errors, resources, checks, ...head } = loop.report();
  return { ...head, ...(context && { context }), errors, resources, checks };
}
