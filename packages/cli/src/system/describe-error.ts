/** What the system's error codes mean. The first that fits counts. */
const WORDS: readonly (readonly [code: RegExp, words: string])[] = [
  [/^(ENOENT|ENOTDIR)$/, "no such file or folder"],
  [/^(EACCES|EPERM)$/, "permission denied"],
  [/^EISDIR$/, "this is a folder, not a file"],
  [/^ELOOP$/, "its links lead in a circle"],
  [/^E[MN]FILE$/, "too many files are open"],
  [/^EADDRINUSE$/, "the port is in use"],
  [/^EADDRNOTAVAIL$/, "this machine has no such address"],
  [/^ECONNREFUSED$/, "connection refused"],
  [/^(ECONNRESET|EPIPE|ERR_STREAM_PREMATURE_CLOSE)$/, "connection reset"],
  [/^ETIMEDOUT$/, "connection timed out"],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "the name does not resolve"],
  [/^E(HOST|NET)UNREACH$/, "no route to the host"],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, "its certificate is for another name"],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, "its certificate has expired or is not valid yet"],
  [/^UNABLE_TO_|SELF_SIGNED|^CERT_/, "its certificate is not trusted"],
  [/^ERR_SSL_.*ALERT_.*(CERTIFICATE|UNKNOWN_CA)/, "it did not accept the client certificate"],
  [/^ERR_OSSL_/, "the client certificate or its key is not valid"],
  [/^EPROTO$|^ERR_SSL_/, "the TLS handshake failed; check that it serves https"],
  [/^ERR_INVALID_CHAR$/, "the token or user name has a character that a header cannot hold"],
];

/**
 * One line on why a file, a connection or a program failed, which stays the same from one attempt to the next.
 * If `signal` ended the work, its reason is the cause.
 */
export function describeError(error: unknown, signal?: AbortSignal): string {
  const cause = signal?.aborted && (error as Error | undefined)?.name === "AbortError" ? signal.reason : error;
  if (cause instanceof AggregateError) return describeError(cause.errors[0]);
  if (!(cause instanceof Error)) return String(cause);
  const { code = "", message } = cause as NodeJS.ErrnoException;
  return WORDS.find(([pattern]) => pattern.test(code))?.[1] ?? message.replace(/\s+/g, " ").trim();
}
