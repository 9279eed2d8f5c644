/** What one request presents. */
export interface Credential {
  /** The value of the Authorization header. */
  readonly authorization?: string;
  readonly cert?: string;
  readonly key?: string;
  /** When to get a new one, in milliseconds since the epoch. */
  readonly expires?: number;
}

/** The source of one user's credentials. */
export interface Credentials {
  /** A credential that has not expired. */
  current(signal: AbortSignal): Promise<Credential>;
  /** Notes that the server took a credential. */
  accepted?(credential: Credential): void;
  /** Notes that the server refused a credential, and says whether the next one may differ. */
  refused(credential: Credential): boolean;
  /** Says what `current` is waiting for, if that may take long. */
  waitingFor?(): string | undefined;
}

/** Whether a credential has yet to expire. */
export function isUsable({ expires = Infinity }: Credential): boolean {
  return Date.now() < expires;
}
