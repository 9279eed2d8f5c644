import { formatDuration } from "@kready/basics";
import type { Surroundings } from "../../model/surroundings.ts";
import { untilAborted } from "../../system/abort.ts";
import { LoginError } from "../cluster-error.ts";
import type { Plugin } from "../config/settings.ts";
import { type Credential, type Credentials, isUsable } from "./credential.ts";
import { lastWords, PluginNotFound, runPlugin } from "./run-plugin.ts";

/**
 * The pause after each run in a row that fails or whose credential is refused, in milliseconds. The last one repeats.
 * They soon grow long, since failed logins can lock an account.
 */
const PAUSES = [2, 6, 30, 120, 240, 480, 960, 1800].map((seconds) => seconds * 1000);

/** From this pause on, the error says why nothing is being tried. */
const LONG_PAUSE = 60_000;

/** What running a plugin needs. `timeout` is in milliseconds. */
export interface PluginHost {
  readonly surroundings: Surroundings;
  readonly timeout: number;
  /** Kills a run. No single request does, since a person may be in the middle of logging in. */
  readonly closed: AbortSignal;
}

type State =
  | { readonly type: "due" }
  | { readonly type: "running"; readonly result: Promise<Credential> }
  | { readonly type: "issued"; readonly credential: Credential }
  | { readonly type: "refused"; readonly credential: Credential; readonly retryAt: number }
  | { readonly type: "failed"; readonly error: unknown; readonly retryAt: number };

/** Runs a plugin once for all requests, and again when its credential expires or is refused. */
export function pluginCredentials(plugin: Plugin, { surroundings, timeout, closed }: PluginHost): Credentials {
  let state: State = { type: "due" };
  let badRuns = 0;
  let stderr = "";

  const pause = (): number => PAUSES[Math.min(badRuns, PAUSES.length) - 1] ?? 0;
  const retryTime = (): number => performance.now() + pause();

  async function run(): Promise<Credential> {
    stderr = "";
    const onStderr = (text: string): void => {
      stderr = (stderr + text).slice(-2000);
      surroundings.pluginTerminal?.write(text);
    };
    try {
      const start = () => runPlugin(plugin, { surroundings, timeout, signal: closed, onStderr });
      const credential = await (surroundings.pluginTerminal?.lend(start) ?? start());
      state = { type: "issued", credential };
      return credential;
    } catch (error) {
      state = stateAfter(error);
      throw error;
    }
  }

  function stateAfter(error: unknown): State {
    // Looking for a program tries no login.
    if (error instanceof PluginNotFound || !(error instanceof LoginError)) return { type: "due" };
    badRuns++;
    if (pause() < LONG_PAUSE) return { type: "failed", error, retryAt: retryTime() };
    const note = `after ${badRuns} tries, the next is in ${formatDuration(pause())}`;
    return { type: "failed", error: new LoginError(`${error.message} (${note})`), retryAt: retryTime() };
  }

  return {
    async current(signal) {
      const mayRetry = "retryAt" in state && performance.now() >= state.retryAt;
      if (state.type === "failed" && !mayRetry) throw state.error;
      // A server that is being set up may come to accept what it has refused.
      if ("credential" in state && isUsable(state.credential) && !mayRetry) return state.credential;
      if (state.type !== "running") state = { type: "running", result: run() };
      return untilAborted(state.result, signal);
    },
    accepted(credential) {
      if (!("credential" in state) || state.credential !== credential) return;
      [state, badRuns] = [{ type: "issued", credential }, 0];
    },
    refused(credential) {
      const isLatest = "credential" in state && state.credential === credential;
      if (!isLatest) return true;
      if (state.type === "refused") return false;
      // The first refusal most likely means that the credential was revoked, or expired unannounced.
      const isFirst = ++badRuns === 1;
      state = isFirst ? { type: "due" } : { type: "refused", credential, retryAt: retryTime() };
      return isFirst;
    },
    waitingFor: () =>
      state.type === "running" ? `waiting for the credential plugin ${plugin.command}${lastWords(stderr)}` : undefined,
  };
}
