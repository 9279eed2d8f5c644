import { setTimeout as sleep } from "node:timers/promises";
import type { FeedDemand, WaitEvent } from "@kready/engine";
import { scoped } from "../../system/abort.ts";
import type { Attempt } from "../transport/attempt.ts";
import type { FeedConfirmation } from "./create-confirmations.ts";
import { createMirror, type Mirror } from "./create-mirror.ts";
import { canGetByName } from "./get-by-name.ts";
import { ListDenied } from "./list-pages.ts";
import { type WatchEnd, watchChanges } from "./watch-changes.ts";
import type { WatchSlots } from "./watch-slots.ts";

/** The intervals of a feed of up to 500 objects, in milliseconds. They grow in proportion for larger ones. */
export interface Pace {
  /** Between polls, where there is no watch or it has been caught holding events back. */
  readonly poll: number;
  /** How long a watch may be silent before it is checked against a list. */
  readonly backstop: number;
}

/** Polls every second, and checks a silent watch every ten. */
export const DEFAULT_PACE: Pace = { poll: 1000, backstop: 10_000 };

/** Objects per interval of the pace, when they are listed and when each costs a request. */
const LISTED_PER_INTERVAL = 500;
const GOTTEN_PER_INTERVAL = 10;

/** Feeds per interval of the pace, where there are too many to watch. */
const POLLED_PER_INTERVAL = 100;

/** What to follow, and how. */
export interface Following {
  readonly demand: FeedDemand;
  readonly emit: (event: WaitEvent) => void;
  /** Stop after the first complete list. */
  readonly once: boolean;
  readonly pace: Pace;
  readonly confirmation: FeedConfirmation;
  readonly slots: WatchSlots;
}

/** Lists a feed, then keeps it current by the best means allowed. Rejects as soon as it cannot vouch for it. */
export async function followFeed(attempt: Attempt, following: Following): Promise<void> {
  const { demand, emit, once, pace, confirmation, slots } = following;
  const mirror = createMirror(demand, emit, confirmation);
  try {
    await mirror.list(attempt);
  } catch (error) {
    if (!(error instanceof ListDenied && canGetByName(demand))) throw error;
    await mirror.getEach(attempt);
    while (!once) {
      await idle(attempt, confirmation, scaled(pace.poll, demand.names?.length ?? 0, GOTTEN_PER_INTERVAL));
      await mirror.getEach(attempt);
    }
  }
  if (once) return;
  if (slots.take(attempt.signal)) await watchWhileAllowed(attempt, mirror, following);
  for (;;) {
    const interval = scaled(pace.poll, mirror.size(), LISTED_PER_INTERVAL);
    await idle(attempt, confirmation, scaled(interval, slots.polling(), POLLED_PER_INTERVAL));
    if (await mirror.isBehind(attempt)) await mirror.list(attempt);
  }
}

/** When a watch last showed life. */
interface WatchActivity {
  time: number;
  /** It has been caught holding events back, and has delivered none since. */
  distrusted: boolean;
}

async function watchWhileAllowed(attempt: Attempt, mirror: Mirror, following: Following): Promise<void> {
  const activity: WatchActivity = { time: performance.now(), distrusted: false };
  let lastRelist = -Infinity;
  // A kind whose list has no resourceVersion cannot be watched from it.
  while (mirror.resourceVersion() !== "") {
    const end = await scoped([attempt.signal], (signal) => {
      const terms = { ...attempt, signal };
      return Promise.race([
        watchAndResume(terms, mirror, { ...following, activity }),
        checkWhileSilent(terms, mirror, { ...following, activity }),
      ]);
    });
    if (end === "denied") return;
    await mirror.list(attempt);
    // A server that calls every version too old must not be listed in a tight loop.
    await pause(attempt, lastRelist + following.pace.poll - performance.now());
    activity.time = lastRelist = performance.now();
  }
}

async function watchAndResume(
  attempt: Attempt,
  mirror: Mirror,
  { demand, pace, activity }: Following & { activity: WatchActivity },
): Promise<Exclude<WatchEnd, "ended"> | "behind"> {
  let lastEnd = -Infinity;
  for (let resumed = false; ; resumed = true) {
    let timer: NodeJS.Timeout | undefined;
    const end = await new Promise<WatchEnd | "behind">((resolve, reject) => {
      // A server that ended one watch and does not answer the next may be on its way down.
      if (resumed) timer = setTimeout(resolve, pace.poll, "behind");
      watchChanges(attempt, demand, {
        from: mirror.resourceVersion(),
        onOpen: () => clearTimeout(timer),
        onChanges(changes) {
          Object.assign(activity, { time: performance.now(), distrusted: false });
          mirror.apply(changes);
        },
      }).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
    if (end !== "ended") return end;
    // Watches that end as soon as they begin vouch for nothing, and amount to polling.
    if (performance.now() - lastEnd < pace.poll) {
      await pause(attempt, scaled(pace.poll, mirror.size(), LISTED_PER_INTERVAL) / 2);
      if (await mirror.isBehind(attempt)) return "behind";
    }
    lastEnd = performance.now();
  }
}

/** Resolves once a watch that is silent, or is to be confirmed, is found to have missed something. */
async function checkWhileSilent(attempt: Attempt, mirror: Mirror, following: Following & { activity: WatchActivity }) {
  const { pace, activity, confirmation } = following;
  for (;;) {
    const since = activity.time;
    const interval = scaled(activity.distrusted ? pace.poll : pace.backstop, mirror.size(), LISTED_PER_INTERVAL);
    await idle(attempt, confirmation, since + interval - performance.now());
    if (activity.time !== since && !confirmation.isRequested()) continue;
    if (await mirror.isBehind(attempt, pace.poll / 4)) {
      activity.distrusted = true;
      return "behind" as const;
    }
    activity.time = performance.now();
  }
}

function scaled(interval: number, count: number, countPerInterval: number): number {
  return interval * Math.max(1, count / countPerInterval);
}

/** A pause that a request to confirm cuts short. */
function idle(attempt: Attempt, confirmation: FeedConfirmation, milliseconds: number): Promise<void> {
  return Promise.race([pause(attempt, milliseconds), confirmation.requested()]);
}

async function pause({ signal }: Attempt, milliseconds: number): Promise<void> {
  if (milliseconds > 0) await sleep(milliseconds, undefined, { signal });
}
