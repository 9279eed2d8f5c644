/** The largest response after decompression, in bytes. A page of ordinary Pods is about 5 MiB. */
export const MAX_RESPONSE_BYTES = 256 * 2 ** 20;

/** The largest watch event, in bytes. etcd stores objects of at most 1.5 MiB by default. */
export const MAX_EVENT_BYTES = 32 * 2 ** 20;

/** The most that a credential plugin may print, in bytes. */
export const MAX_PLUGIN_BYTES = 2 ** 20;

/** Redirects that one request to a cluster may follow. */
export const MAX_REDIRECTS = 10;

/** Objects per page of a list, as for kubectl. One page is judged while the server makes the next. */
export const PAGE_SIZE = 500;

/** Requests in flight at once, not counting watches. */
export const MAX_PARALLEL_REQUESTS = 16;

/** The bytes of an answer that count as progress. Fewer do not, or a server that drips could hold a request for ever. */
export const LEAST_PROGRESS = 64 * 1024;

/** How long a request may go without progress, in milliseconds. */
export const IDLE_TIMEOUT = {
  /**
   * How long a request of a wait may go without progress, in milliseconds. A retry is cheap there. The time doubles
   * after each timeout, so that a slow server is still read.
   */
  first: 10_000,
  /** The same where there is no second attempt, as in `check`, in milliseconds. */
  once: 30_000,
  /** The end of the doubling, in milliseconds. The API server itself gives up after as long. */
  most: 60_000,
} as const;

/** How long a credential plugin may run, in milliseconds: enough to log in through a browser. */
export const PLUGIN_TIMEOUT = 120_000;

/**
 * Watches that are open at once, past which the rest are polled. Each has its own connection, and this leaves room
 * under macOS's limit of 256 open files.
 */
export const MAX_WATCHES = 150;
