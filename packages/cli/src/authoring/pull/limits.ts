import { MIB } from "../../input/limits.ts";

/** What `pull` refuses of one source. A file is also held to the engine's limits. */
export const LIMITS = {
  /** The YAML and JSON files under its `path`, whatever they hold. */
  files: 5000,
  /** Their size together, in bytes. */
  size: 64 * MIB,
  /** How long git may take over the source, in milliseconds. */
  time: 300_000,
} as const;
