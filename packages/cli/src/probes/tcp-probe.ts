import { once } from "node:events";
import { connect } from "node:net";
import { describeError } from "../system/describe-error.ts";
import { DIALING } from "../system/dialing.ts";
import { formatAddress, parseAddress } from "./parse-address.ts";
import type { Attempt, ProbeOf } from "./prober.ts";

/** Opens a connection, sends nothing, and closes it. */
export function tcpProbe(probe: ProbeOf<"tcp">): Attempt {
  const address = parseAddress(probe.address, "the TCP address");
  const shown = formatAddress(address);
  return async (signal) => {
    const socket = connect({ ...address, ...DIALING });
    try {
      await once(socket, "connect", { signal });
      return { ok: true, message: `${shown} accepts connections`, data: {} };
    } catch (error) {
      return { ok: false, message: `${shown}: ${describeError(error, signal)}` };
    } finally {
      socket.destroy();
    }
  };
}
