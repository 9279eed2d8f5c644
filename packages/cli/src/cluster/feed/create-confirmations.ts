/** One feed's side of confirming that it is current. */
export interface FeedConfirmation {
  /** Resolves once the feed is asked to confirm. */
  requested(): Promise<void>;
  /** Says that the feed was current at `time`, by `performance.now`. That settles a request made before then. */
  confirm(time: number): void;
}

/** The feeds that count as current. A dead connection is as quiet as a steady cluster, and asking tells them apart. */
export interface Confirmations {
  /** Counts a feed in until the signal aborts. */
  register(signal: AbortSignal): FeedConfirmation;
  /** Resolves once each feed has confirmed or ended. Calls must not overlap. */
  confirmAll(): Promise<void>;
}

interface RegisteredFeed {
  request?: { readonly time: number; settle(): void };
  wake?(): void;
}

/** Confirmations with no feed yet. */
export function createConfirmations(): Confirmations {
  const feeds = new Set<RegisteredFeed>();

  function register(signal: AbortSignal): FeedConfirmation {
    const feed: RegisteredFeed = {};
    const confirm = (time: number): void => {
      if (!feed.request || time < feed.request.time) return;
      feed.request.settle();
      feed.request = undefined;
    };
    if (!signal.aborted) feeds.add(feed);
    signal.addEventListener("abort", () => {
      feeds.delete(feed);
      confirm(Infinity);
    });
    const requested = (): Promise<void> =>
      new Promise((resolve) => {
        feed.wake = resolve;
        if (feed.request) resolve();
      });
    return { confirm, requested };
  }

  const ask = (feed: RegisteredFeed): Promise<void> =>
    new Promise((settle) => {
      feed.request = { time: performance.now(), settle };
      feed.wake?.();
    });

  return {
    register,
    async confirmAll() {
      await Promise.all([...feeds].map(ask));
    },
  };
}
