import type { Change, Report } from "@kready/engine";
import type { CheckOptions } from "../model/options.ts";
import { throttle } from "../system/throttle.ts";

/** Hands a running loop's changes and reports to the caller. */
export interface ProgressReporter {
  /** For the loop. Absent when nobody follows it, which saves it work. */
  readonly onChange?: (change: Change) => void;
  /** To be called after each step. Throws what the caller's `onProgress` threw. */
  stepped(): void;
  stop(): void;
}

/** `onProgress` gets a report after a change, but not so often that a large one starves the wait. */
export function reportProgress({ onChange, onProgress }: CheckOptions, report: () => Report): ProgressReporter {
  let hasChanged = false;
  let thrown: { readonly error: unknown } | undefined;
  const refresh = throttle(() => {
    try {
      onProgress?.(report());
    } catch (error) {
      thrown ??= { error };
    }
  });
  const noteChange = (change: Change): void => {
    hasChanged = true;
    onChange?.(change);
  };
  return {
    onChange: onProgress ? noteChange : onChange,
    stepped() {
      if (hasChanged) refresh.request();
      hasChanged = false;
      if (thrown) throw thrown.error;
    },
    stop: refresh.cancel,
  };
}
