import { CRASHING } from "./crashing-deploys.ts";
import type { Deploy } from "./deploy.ts";
import { AWKWARD, PLAIN } from "./healthy-deploys.ts";
import { MISWIRED } from "./miswired-deploys.ts";
import { STALLED } from "./stalled-deploys.ts";

/** Every deploy that can share the node with another, the broken ones first. */
export const DEPLOYS: readonly Deploy[] = [...STALLED, ...CRASHING, ...MISWIRED, ...AWKWARD, ...PLAIN];
