import { describeError } from "../../system/describe-error.ts";
import { ClusterError } from "../cluster-error.ts";

/** The ClusterError for a socket's or TLS error, with the flag that mends it where there is one. */
export function connectionError(error: unknown, destination: string): ClusterError {
  if (error instanceof ClusterError) return error;
  const words = describeError(error);
  return new ClusterError("unreachable", `cannot reach ${destination}: ${words}${hintFor(words)}`);
}

function hintFor(words: string): string {
  if (words.endsWith("for another name")) return "; see --tls-server-name";
  return words.endsWith("not trusted") ? "; see --certificate-authority" : "";
}
