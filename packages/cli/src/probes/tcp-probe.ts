import { once } from "node:events";
import { connect } from "node:net";
import type { ProbeResult } from "@kready/engine";
import type { Backend } from "../model/backend.ts";
import type { ServiceAddress } from "../model/service-address.ts";
import { DIALING } from "../system/dialing.ts";
import { type Address, formatAddress, parseAddress } from "./parse-address.ts";
import { type Attempt, failure, type ProbeOf } from "./prober.ts";

/** Opens a connection, sends nothing, and closes it. */
export function tcpProbe(probe: ProbeOf<"tcp">, service?: ServiceAddress): Attempt {
  if (service) {
    return (signal, backend) => {
      const { shown, knock } = backend as Backend;
      return resultOf(knock(signal), `${service.shown} (${shown})`, signal);
    };
  }
  const address = parseAddress(probe.address, "the TCP address");
  return (signal) => resultOf(dial(address, signal), formatAddress(address), signal);
}

async function dial(address: Address, signal: AbortSignal): Promise<void> {
  const socket = connect({ ...address, ...DIALING });
  await once(socket, "connect", { signal }).finally(() => socket.destroy());
}

function resultOf(connected: Promise<void>, subject: string, signal: AbortSignal): Promise<ProbeResult> {
  return connected.then(
    () => ({ ok: true, message: `${subject} accepts connections`, data: {} }),
    (error) => failure(subject, error, signal),
  );
}
