/** One feed's side of confirming that it is current. */
export interface FeedConfirmation {
  isRequested(): boolean;
  /** Resolves once the feed is asked to confirm. */
  requested(): Promise<void>;
  /** Says that the feed was current at `time`, by `performance.now`. That settles the requests made before then. */
  confirm(time: number): void;
}

/** The feeds that count as current. A dead connection is as quiet as a steady cluster, and asking tells them apart. */
export interface Confirmations {
  /** Counts in a feed of the demand `id`, until the signal aborts. */
  register(id: string, signal: AbortSignal): FeedConfirmation;
  /** Resolves once each feed of that demand has confirmed or ended. */
  confirm(id: string): Promise<void>;
}

interface RegisteredFeed {
  readonly id: string;
  /** The oldest first. */
  readonly requests: { readonly time: number; settle(): void }[];
  wake?(): void;
}

/** Confirmations with no feed yet. */
export function createConfirmations(): Confirmations {
  const feeds = new Set<RegisteredFeed>();

  function register(id: string, signal: AbortSignal): FeedConfirmation {
    const feed: RegisteredFeed = { id, requests: [] };
    const { requests } = feed;
    const isRequested = (): boolean => requests.length > 0;
    const confirm = (time: number): void => {
      while (requests[0] && requests[0].time <= time) requests.shift()?.settle();
    };
    if (!signal.aborted) feeds.add(feed);
    signal.addEventListener("abort", () => {
      feeds.delete(feed);
      confirm(Infinity);
    });
    const requested = (): Promise<void> =>
      new Promise((resolve) => {
        feed.wake = resolve;
        if (isRequested()) resolve();
      });
    return { confirm, requested, isRequested };
  }

  const ask = (feed: RegisteredFeed): Promise<void> =>
    new Promise((settle) => {
      feed.requests.push({ time: performance.now(), settle });
      feed.wake?.();
    });

  return {
    register,
    async confirm(id) {
      await Promise.all([...feeds].filter((feed) => feed.id === id).map(ask));
    },
  };
}
