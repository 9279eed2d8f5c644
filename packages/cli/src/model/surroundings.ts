/** What kready takes from the process that it runs in. Only the entry points read `process` to fill it. */
export interface Surroundings {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Relative paths start here. */
  readonly cwd: string;
  /** The user who runs it. Windows has none. */
  readonly uid?: number;
  /** Opens standard input, for `-f -`. */
  readonly stdin: () => AsyncIterable<Uint8Array>;
  /** Where a credential plugin can talk to a person. Without it, a plugin's stderr is shown only in errors. */
  readonly pluginTerminal?: PluginTerminal;
  /** Hands over each signal that a child has not had too, until `stop` aborts. Meanwhile none ends the process. */
  readonly onSignal?: (listener: (name: "SIGINT" | "SIGTERM" | "SIGHUP") => void, stop: AbortSignal) => void;
  /** Is told the milliseconds until the run's deadline, past which unread output does not keep the process alive. */
  readonly onDeadline?: (timeLeft: number) => void;
}

/** What a credential plugin gets of the terminal. */
export interface PluginTerminal {
  /** Shows some of the plugin's stderr. */
  write(text: string): void;
  /** Whether standard input is a terminal that nothing else reads. */
  canRead(): boolean;
  /** Runs a plugin, which may prompt for as long as it runs. */
  lend<T>(run: () => Promise<T>): Promise<T>;
  /** Sets the one listener, which must draw nothing over the terminal while it is lent. */
  onLent(listener: ((lent: boolean) => void) | undefined): void;
}
