import type { Plugin } from "../config/settings.ts";

/** Takes a plugin's stderr piece by piece, and gives what may be shown. */
export interface SecretFilter {
  /** An end that may be the start of a secret is held back until more comes. */
  push(text: string): string;
  /** Gives what was held back. */
  flush(): string;
}

/** To hide every shorter value, such as `eks` or `1`, would garble what the plugin says. */
const SHORTEST_UNNAMED_SECRET = 8;

/** The values of a plugin's variables and arguments that must not be shown, longest first as one may hold another. */
function secretsOf({ env, args, isSensitive }: Plugin): string[] {
  const named = args.map((arg, index) => /^(-[^=]*)=(.*)$/s.exec(arg)?.slice(1) ?? [args[index - 1] ?? "", arg]);
  const byName = [...Object.entries(env), ...named.filter(([name]) => name?.startsWith("-"))].flatMap(
    ([name = "", value]) => (value && /secret|token|password|key/i.test(name) ? [value] : []),
  );
  const values = [...Object.values(env), ...named.map(([, value = ""]) => value)];
  const byLength = isSensitive ? values.filter(({ length }) => length >= SHORTEST_UNNAMED_SECRET) : [];
  return [...byName, ...byLength].sort((a, b) => b.length - a.length);
}

/** Hides the secrets that a plugin is handed in its variables and arguments. */
export function createSecretFilter(plugin: Plugin): SecretFilter {
  const secrets = secretsOf(plugin);
  let held = "";
  return {
    push(text) {
      const masked = secrets.reduce((sofar, secret) => sofar.replaceAll(secret, "***"), held + text);
      const safeLength = masked.length - Math.max(0, ...secrets.map((secret) => overlap(masked, secret)));
      held = masked.slice(safeLength);
      return masked.slice(0, safeLength);
    },
    flush: () => held,
  };
}

/** The length of the longest start of `secret` with which `text` ends. */
function overlap(text: string, secret: string): number {
  let length = Math.min(text.length, secret.length - 1);
  while (length > 0 && !text.endsWith(secret.slice(0, length))) length--;
  return length;
}
