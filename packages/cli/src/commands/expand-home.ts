import { join } from "node:path";
import type { Surroundings } from "../model/surroundings.ts";

/** A path with a leading `~` replaced, for the hosts that have no shell to do it. */
export function expandHome(path: string, env: Surroundings["env"]): string {
  const home = env.HOME || env.USERPROFILE;
  return home && /^~([/\\]|$)/.test(path) ? join(home, path.slice(2)) : path;
}
