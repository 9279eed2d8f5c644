import type { WaitLoop } from "@kready/engine";

/** A wait's loop, or a watch's, which has no more than a step and a report. */
export type Loop = Pick<WaitLoop, "step" | "report"> & Partial<WaitLoop>;
