import type { ConnectionOptions } from "../../model/connection-options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { createTrust, type Trust } from "../../system/trust.ts";
import { loadSettings } from "../config/load-settings.ts";
import type { FoundKubeconfig } from "../config/read-kubeconfig.ts";
import type { Settings } from "../config/settings.ts";
import type { Credential, Credentials } from "../credentials/credential.ts";
import { storedCredentials } from "../credentials/stored-credentials.ts";
import { MAX_PARALLEL_REQUESTS, PLUGIN_TIMEOUT } from "../limits.ts";
import { sharedTask } from "../shared-task.ts";
import { createChannel, type Request, type Response, readResponse } from "./create-channel.ts";
import { createQueue } from "./create-queue.ts";
import { followingRedirects, type Send } from "./follow-redirects.ts";
import { createServerClock } from "./server-clock.ts";

/** An answer with its whole body. */
export interface Reply extends Omit<Response, "body"> {
  readonly body: string;
}

/** Authenticated requests to the cluster that the options name. Any HTTP status resolves. */
export interface Connection {
  settings(signal: AbortSignal): Promise<Settings>;
  /** Says what requests are waiting for, if it is a credential plugin. */
  waitingFor(): string | undefined;
  /** The milliseconds by which the server's clock is ahead of this machine's. */
  clockOffset(): number;
  read(request: Request): Promise<Reply>;
  /** Like `read`, but a 200 leaves its body to be read as it comes. */
  stream(request: Request): Promise<Response | Reply>;
}

/** What the clusters of one run have in common, and would each be slow to make. */
export interface SharedSetup {
  /** In place of the first reading. */
  readonly kubeconfig?: FoundKubeconfig;
  readonly trust: Trust;
}

interface Session {
  readonly settings: Settings;
  readonly rereadable: boolean;
  readonly send: Send;
  readonly credentials: Credentials;
}

/**
 * Reads the kubeconfig on first use, and again after a failed connection or a 401, since whatever builds a cluster
 * may rewrite it. The context stays the one first chosen. Everything ends when `closed` aborts.
 */
export function createConnection(
  options: ConnectionOptions & { requestTimeout?: number; shared?: SharedSetup },
  surroundings: Surroundings,
  closed: AbortSignal,
): Connection {
  const queue = createQueue(MAX_PARALLEL_REQUESTS);
  const trust = options.shared?.trust ?? createTrust(surroundings.env);
  const clock = createServerClock();
  let session: Session | undefined;
  let suspect = false;
  let unused = options.shared?.kubeconfig;

  async function connect(previous: Session | undefined): Promise<Session> {
    const context = previous?.settings.context ?? options.context;
    const found = unused;
    if (found?.rereadable) unused = undefined;
    const { settings, rereadable } = await loadSettings({ ...options, context, found }, surroundings);
    if (previous && JSON.stringify(previous.settings) === JSON.stringify(settings)) return previous;
    const { plugin } = settings.login;
    const host = { surroundings, closed, timeout: options.requestTimeout || PLUGIN_TIMEOUT };
    const credentials = plugin
      ? (await import("../credentials/plugin-credentials.ts")).pluginCredentials(plugin, host)
      : storedCredentials(settings.login);
    const send = await followingRedirects(settings, (to) =>
      createChannel(to, { env: surroundings.env, trust, closed }),
    );
    return { settings, rereadable, credentials, send };
  }
  const reconnect = sharedTask(async () => {
    const previous = session;
    // A kubeconfig that was good may be half written now.
    const next = await connect(previous).catch((error) => previous ?? Promise.reject<Session>(error));
    [session, suspect] = [next, false];
    return next;
  });
  const current = async (signal: AbortSignal) =>
    !session || (suspect && session.rereadable) ? reconnect(signal) : session;

  async function stream(request: Request, mayRenew = true): Promise<Response | Reply> {
    const { send, credentials } = await current(request.signal);
    try {
      const credential = await credentials.current(request.signal);
      const sentAt = performance.now();
      const response = await send(request, credential);
      // An error may be a gateway's, with a clock of its own.
      if (response.status === 200) clock.note(response.headers.date, sentAt);
      if (response.status < 400) credentials.accepted?.(credential);
      if (response.status === 200) return response;
      const body = withoutCredential(await readResponse(response.body), credential);
      if (response.status !== 401) return { ...response, body };
      suspect = true;
      return credentials.refused(credential) && mayRenew ? await stream(request, false) : { ...response, body };
    } catch (error) {
      suspect ||= !request.signal.aborted;
      throw error;
    }
  }

  return {
    settings: async (signal) => (await current(signal)).settings,
    waitingFor: () => session?.credentials.waitingFor?.(),
    clockOffset: clock.offset,
    stream: (request) => stream(request),
    read: (request) =>
      queue(request.signal, async () => {
        const { body, ...head } = await stream(request);
        return { ...head, body: typeof body === "string" ? body : await readResponse(body) };
      }),
  };
}

/** A gateway's error page may repeat the request's headers. A very short token would match ordinary words. */
function withoutCredential(text: string, { authorization = "" }: Credential): string {
  const secret = authorization.slice(authorization.indexOf(" ") + 1);
  return secret.length < 8 ? text : text.replaceAll(secret, "***");
}
