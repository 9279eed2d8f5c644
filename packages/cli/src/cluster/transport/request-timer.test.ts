import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { requestTimer } from "./request-timer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  { timeout: 3, bytes: 0, end: 3 },
  { timeout: 3, bytes: 1, end: 3 },
  { timeout: 30, bytes: 1000, end: 30 },
  { timeout: 3, bytes: 100_000, end: 60 },
  { timeout: 90, bytes: 100_000, end: 90 },
])("with $timeout s to make progress, $bytes bytes a second end after $end s", ({ timeout, bytes, end }) => {
  const fail = vi.fn();
  const timer = requestTimer(timeout * 1000, "the server", fail);
  let seconds = 0;
  for (; fail.mock.calls.length === 0 && seconds < 200; seconds++) {
    timer.received(bytes);
    vi.advanceTimersByTime(1000);
  }
  expect(seconds).toBe(end);
  expect(fail.mock.calls).toMatchObject([[{ timedOut: true, message: expect.stringContaining(`within ${end} s`) }]]);
});
