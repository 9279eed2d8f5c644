import { cached } from "@kready/basics";
import { ClusterError } from "../cluster-error.ts";
import type { Settings } from "../config/settings.ts";
import type { Credential } from "../credentials/credential.ts";
import { MAX_REDIRECTS } from "../limits.ts";
import { type Channel, type Request, type Response, readResponse } from "./create-channel.ts";

const REDIRECTS = [301, 302, 303, 307, 308];

/** Sends a request to the cluster, and follows its redirects. */
export type Send = (request: Request, credential: Credential) => Promise<Response>;

/** Credentials, impersonation and the TLS server name go only to the server's own scheme, host and port. */
export async function followingRedirects(
  settings: Settings,
  open: (settings: Settings) => Promise<Channel>,
): Promise<Send> {
  const own = await open(settings);
  const home = new URL(settings.server);
  const others = new Map<string, Promise<Channel>>();

  async function sendElsewhere(url: URL, request: Request): Promise<Response> {
    const anonymous = { ...settings, server: url.origin, serverName: undefined, impersonation: {} };
    const channel = await cached(others, url.origin, () => open(anonymous));
    const response = await channel(url.href, request, {});
    if (response.status !== 401 && response.status !== 403) return response;
    await readResponse(response.body);
    const problem = `which answered ${response.status}; credentials go to no other host, so name it as the server`;
    throw new ClusterError("unreachable", `${home.origin} redirects to ${url.origin}, ${problem}`);
  }

  function destination(location: string, from: string): URL {
    const url = URL.canParse(location, from) ? new URL(location, from) : undefined;
    if (url?.protocol === "https:" || url?.protocol === home.protocol) return url;
    throw new ClusterError("unreachable", `${home.origin} redirects to something that is not an https:// URL`);
  }

  return async (request, credential) => {
    let address = settings.server + request.path;
    let response = await own(address, request, credential);
    for (let count = 0; REDIRECTS.includes(response.status) && response.headers.location; count++) {
      await readResponse(response.body);
      if (count === MAX_REDIRECTS) {
        throw new ClusterError("unreachable", `${home.origin} redirects more than the limit of ${count} times`);
      }
      const url = destination(response.headers.location, address);
      address = url.href;
      response = await (url.origin === home.origin ? own(address, request, credential) : sendElsewhere(url, request));
    }
    return response;
  };
}
