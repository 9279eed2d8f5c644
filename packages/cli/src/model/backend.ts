import type { Duplex } from "node:stream";

/** The Pod that answers for a Service in one attempt. Where the cluster cannot be read, a call rejects with a ClusterError. */
export interface Backend {
  /** The Service's name and port as a client inside the cluster would write them: `web.shop.svc:80`. */
  readonly host: string;
  /** For messages: `port 8080 of pod/web-1`. */
  readonly shown: string;
  /** Why it may not run the latest version, if there is a doubt. */
  readonly doubt?: string;
  /** A connection to the Pod's port, which ends when `signal` aborts. If the port refuses, that is the stream's error. */
  connect(signal: AbortSignal): Promise<Duplex>;
  /** Resolves once the port has accepted a connection, and sends it nothing. */
  knock(signal: AbortSignal): Promise<void>;
  /** Whether the Pod has been told to stop, or has become an old one, since it was chosen. */
  hasLeft(signal: AbortSignal): Promise<boolean>;
}
