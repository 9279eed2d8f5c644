/**
 * Options for every outgoing connection. Node gives up on each of a name's addresses but the last after 250 ms, which a
 * distant or busy server does not meet. Go allows each at least 2 s.
 */
export const DIALING = { autoSelectFamilyAttemptTimeout: 2000 } as const;
