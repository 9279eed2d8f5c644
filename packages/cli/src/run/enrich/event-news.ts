import type { Report } from "@kready/engine";
import type { Change } from "../../model/change.ts";
import { blockingRows, keyOf, withCauses } from "./rows.ts";

/** Makes a function that gives the Warning events of a report that the report before it lacked. */
export function createEventNews(): (report: Report) => Change[] {
  let told = new Set<string>();
  return (report) => {
    const current = new Map<string, Change>();
    for (const top of blockingRows(report)) {
      for (const { apiVersion, kind, namespace, name, events = [] } of withCauses(top)) {
        for (const event of events) {
          // A hundred Pods of one workload that say the same thing are one piece of news.
          const key = [
            top.context,
            keyOf(top),
            event.reason,
            event.message.replaceAll(name, "").replace(/[\da-f.:-]{8,}/g, ""),
          ].join();
          if (!current.has(key))
            current.set(key, {
              type: "event",
              object: { apiVersion, kind, namespace, name, ...(top.context && { context: top.context }) },
              event,
            });
        }
      }
    }
    const news = [...current].filter(([key]) => !told.has(key)).map(([, change]) => change);
    told = new Set(current.keys());
    return news;
  };
}
