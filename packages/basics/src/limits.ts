/** The engine's limits. Each is far above what a real policy needs, and is named when it is passed. */
export const LIMITS = {
  /** Characters in one policy, gate or test file. */
  fileSize: 2 * 1024 * 1024,
  /** Levels of nesting in such a file. */
  fileDepth: 100,
  /** Alias expansions in such a file. */
  aliases: 1000,
  /** Variables, related entries or params in one policy, gate or check. */
  names: 1000,
  /** Variables and related entries in a chain where each reads the one before. */
  chain: 100,
  /** Characters in one expression or message. */
  expressionSize: 20_000,
  /** Levels of nesting in one expression. */
  expressionDepth: 200,
  /**
   * Steps for judging one object or check, past which it is `Unknown` or does not pass. A step is a turn of a loop, a
   * compared element, or a little text.
   */
  cost: 1_000_000,
  /** Levels of related objects below an object, past which it is `Unknown`. */
  relatedDepth: 4,
  /** Characters kept of a message. */
  messageSize: 2000,
} as const;
