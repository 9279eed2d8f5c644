import { setImmediate as nextTurn } from "node:timers/promises";
import type { ProbeResult } from "@kready/engine";
import { UsageError } from "../model/usage-error.ts";
import { untilAborted } from "../system/abort.ts";
import { describeError } from "../system/describe-error.ts";
import type { Attempt, ProbeContext } from "./prober.ts";

/** Asks `/readyz?verbose`, which anyone may read, unlike the paths of single components. */
export function apiServerProbe(context: ProbeContext): Attempt {
  return async (signal) => {
    const request = context.clusterGet("/readyz?verbose", { signal });
    try {
      // A request that is aborted says at once what it was waiting for, which tells more than the time limit does.
      const { status, body } = await untilAborted(request, signal).catch((error) =>
        Promise.race([request, nextTurn().then(() => Promise.reject(error))]),
      );
      return judge(status, body);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      return { ok: false, unreachable: true, message: `/readyz: ${describeError(error, signal)}` };
    }
  };
}

function judge(status: number, body: string): ProbeResult {
  const answered = `/readyz answered ${status}`;
  if (status === 401) return { ok: false, unreachable: true, message: `${answered}: not authenticated` };
  if (status === 403) return { ok: false, unreachable: true, message: `${answered}: forbidden` };
  if (status !== 200 && status !== 500) return { ok: false, message: answered };
  const lines = [...body.matchAll(/^\[([+-])\](\S+)/gm)];
  const components = Object.fromEntries(lines.map(([, sign, name]) => [name, sign === "+"]));
  const failing = Object.keys(components).filter((name) => !components[name]);
  const ok = status === 200;
  const message = failing.length > 0 ? `${answered}; failing: ${failing.join(", ")}` : answered;
  return { ok, message, data: { ok, components } };
}
