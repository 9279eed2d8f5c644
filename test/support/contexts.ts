import { writeFileSync } from "node:fs";

/** Where a context leads, and as whom. */
export interface ContextEntry {
  readonly server: string;
  readonly caFile?: string;
  readonly token?: string;
  /** In place of `token`. */
  readonly user?: object;
}

/** Writes a kubeconfig with these contexts, of which the first is the current one, and gives its path. */
export function writeContexts(path: string, contexts: Readonly<Record<string, ContextEntry>>): string {
  const entries = Object.entries(contexts);
  const config = {
    "current-context": entries[0]?.[0],
    contexts: entries.map(([name]) => ({ name, context: { cluster: name, user: name } })),
    clusters: entries.map(([name, { server, caFile }]) => ({
      name,
      cluster: { server, "certificate-authority": caFile },
    })),
    users: entries.map(([name, { token, user = { token } }]) => ({ name, user })),
  };
  writeFileSync(path, JSON.stringify(config));
  return path;
}
