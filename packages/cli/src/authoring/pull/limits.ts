import { MIB } from "../../input/limits.ts";

/** What `pull` refuses of one source. A file is also held to the engine's limits. */
export const LIMITS = {
  /** The YAML and JSON files under its path, ours or not. */
  files: 5000,
  /** The bytes of those together. */
  size: 64 * MIB,
  /** The milliseconds that git may take over it. */
  time: 300_000,
} as const;
