import type { Plugin } from "../config/settings.ts";

/** Takes a plugin's stderr piece by piece, and gives what may be shown. */
export interface SecretFilter {
  /** An end that may be the start of a secret is held back until more comes. */
  push(text: string): string;
  /** Gives what was held back. */
  flush(): string;
}

/** Hides the secrets that the kubeconfig hands to a plugin in its variables and flags. */
export function createSecretFilter({ env, args }: Plugin): SecretFilter {
  const flags = args.map((arg, index) => /^(-[^=]*)=(.*)$/.exec(arg)?.slice(1) ?? [args[index - 1] ?? "", arg]);
  const secrets = [...Object.entries(env), ...flags.filter(([name]) => name?.startsWith("-"))].flatMap(
    ([name = "", value]) => (value && /secret|token|password|key/i.test(name) ? [value] : []),
  );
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
