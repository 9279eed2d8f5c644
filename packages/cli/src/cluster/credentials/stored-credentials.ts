import { readFile } from "node:fs/promises";
import { LoginError } from "../cluster-error.ts";
import type { Login } from "../config/settings.ts";
import { sharedTask } from "../shared-task.ts";
import { type Credential, type Credentials, isUsable } from "./credential.ts";

/** A token file is read again after this many milliseconds, as by kubectl. */
const TOKEN_FILE_LIFE = 60_000;

/** The credentials that a kubeconfig holds, or names the file of. */
export function storedCredentials(login: Login): Credentials {
  let cached: Credential | undefined;
  const renew = sharedTask(async () => {
    cached = await storedCredential(login);
    return cached;
  });
  return {
    current: async (signal) => (cached && isUsable(cached) ? cached : renew(signal)),
    refused(credential) {
      if (cached === credential) cached = undefined;
      return login.tokenFile !== undefined;
    },
  };
}

async function storedCredential({ token, tokenFile, username, password = "", cert, key }: Login): Promise<Credential> {
  const bearer = tokenFile === undefined ? token : await readToken(tokenFile, token);
  const basic = username && `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}`;
  const expires = tokenFile === undefined ? undefined : Date.now() + TOKEN_FILE_LIFE;
  return { authorization: bearer ? `Bearer ${bearer}` : basic, cert, key, expires };
}

async function readToken(path: string, fallback: string | undefined): Promise<string> {
  const token = (await readFile(path, "utf8").catch(() => "")).trim() || fallback;
  if (token === undefined) throw new LoginError(`the token file ${path} is empty or cannot be read`);
  return token;
}
