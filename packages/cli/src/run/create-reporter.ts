import type { Report } from "@kready/engine";
import type { Change } from "../model/change.ts";
import type { CheckOptions } from "../model/options.ts";
import { pauseUnlessAborted, scoped } from "../system/abort.ts";
import { throttle } from "../system/throttle.ts";
import type { Host } from "./create-host.ts";
import type { Outlet } from "./create-outlet.ts";
import type { Loop } from "./drive.ts";
import { wantsLogs } from "./enrich/create-enricher.ts";
import { enrichEach } from "./enrich/enrich-each.ts";
import { createEventNews } from "./enrich/event-news.ts";
import { type Hosts, joinHosts } from "./hosts.ts";

/** Takes a loop's reports and changes through the enricher to the outlet, each at its time. */
export interface Reporter {
  /** The host for the loop to use. */
  readonly host: Host;
  /** For the loop's `onChange`. Absent when nothing needs it, which saves the loop work. */
  readonly onChange?: (change: Change) => void;
  /** To be called after each step. Throws what the caller's `onProgress` or `onChange` threw. */
  stepped(loop: Loop): void;
  /** The report as it stands, once there has been a step. */
  peek(): Report | undefined;
  /** The last report. */
  finish(loop: Loop): Promise<Report>;
  close(): void;
}

/** What a reporter works with. */
export interface Reporting {
  readonly hosts: Hosts;
  readonly outlet: Outlet;
  readonly once: boolean;
  /** The milliseconds until the deadline. */
  timeLeft(): number;
}

/** A wait that is over by then has asked for no events. */
const FOLLOW_AFTER = 1000;
/** What explains the last report gets this long. Reading starts so much before the deadline, which it must not move. */
const GATHERING = 3000;
/** It gets this much even at the deadline, or after a signal. */
const LEAST_GATHERING = 500;

/** Makes the reporter of a watch. It adds no events or logs, and so keeps nothing that could grow. */
export function createWatchReporter({ onChange }: CheckOptions, { hosts, outlet }: Reporting): Reporter {
  let current: Loop | undefined;
  return {
    host: joinHosts(hosts),
    onChange: onChange && outlet.change,
    stepped(loop) {
      current = loop;
    },
    peek: () => current && outlet.report(current.report()),
    finish: async (loop) => outlet.report(loop.report()),
    close() {},
  };
}

/** Makes the reporter of one check or wait. */
export function createReporter(options: CheckOptions, { hosts, outlet, once, timeLeft }: Reporting): Reporter {
  const { onChange, onProgress, logs, logLines } = options;
  const isFollowed = !once && Boolean(onChange || onProgress || wantsLogs(options));
  const newsIn = createEventNews();
  let current: Loop | undefined;
  let [changed, following] = [false, false];
  let thrown: { readonly error: unknown } | undefined;

  const refresh = throttle(() => {
    if (!current) return;
    try {
      const bare = current.report();
      if (following) enricher.follow(bare);
      const report = enricher.withEvents(bare);
      if (onChange) newsIn(report).forEach(outlet.change);
      onProgress?.(outlet.report(report));
    } catch (error) {
      thrown ??= { error };
    }
  });
  const enricher = enrichEach(hosts, { logs, logLines, once, onNews: () => isFollowed && refresh.request() });

  function startFollowing(): void {
    following = true;
    refresh.request();
  }
  const gatherEarly = (): unknown => current && enricher.gather(current.report());
  const timers = [
    isFollowed ? setTimeout(startFollowing, FOLLOW_AFTER) : undefined,
    once ? undefined : setTimeout(gatherEarly, Math.min(Math.max(timeLeft() - GATHERING, timeLeft() / 2), 2 ** 31 - 1)),
  ];

  function stop(): void {
    current = undefined;
    refresh.cancel();
    timers.forEach(clearTimeout);
  }

  function tell(change: Change): void {
    changed = true;
    outlet.change(change);
  }

  return {
    host: enricher.host,
    onChange: isFollowed || onChange || onProgress ? tell : undefined,
    stepped(loop) {
      current = loop;
      if (changed && (following || onProgress)) refresh.request();
      changed = false;
      if (thrown) throw thrown.error;
    },
    peek: () => current && outlet.report(enricher.withEvents(current.report())),
    async finish(loop) {
      stop();
      const report = loop.report();
      if (report.outcome === "passed") return outlet.report(report);
      const allowed = report.outcome === "interrupted" ? 0 : Math.min(timeLeft(), GATHERING);
      await scoped([], (done) =>
        Promise.race([enricher.gather(report), pauseUnlessAborted(Math.max(allowed, LEAST_GATHERING), done)]),
      );
      return outlet.report(enricher.withEverything(report));
    },
    close() {
      stop();
      enricher.close();
    },
  };
}
