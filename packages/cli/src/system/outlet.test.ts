import { Writable } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { lastFlush } from "./last-flush.ts";
import { Outlet } from "./outlet.ts";

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const LINE = `${"x".repeat(4095)}\n`;
const MEBIBYTE = 2 ** 20 / LINE.length;
const standIn = (count) => `dropped ${count}\n`;

/** An outlet whose reader takes a piece only when it is told to. */
function piped() {
  const [taken, pending, onDrop] = [[], [], vi.fn()];
  const stream = new Writable({ write: (piece, _, done) => pending.push({ piece, done }) }).on("error", () => {});
  const outlet = new Outlet(stream, onDrop);
  return {
    outlet,
    onDrop,
    offer: (count) => Array.from({ length: count }, () => outlet.write(LINE, standIn)),
    take(count = Infinity) {
      for (let left = count; left > 0 && pending.length > 0; left--) {
        const { piece, done } = pending.shift();
        taken.push(piece);
        done();
      }
    },
    leave: () => pending.shift().done(new Error("EPIPE")),
    text: () => Buffer.concat(taken).toString(),
  };
}

function flushOf(outlet, limits) {
  const ended = {};
  const usual = { signal: new AbortController().signal, deadline: 60_000, isAttended: false, now: Date.now };
  void outlet
    .flush(lastFlush({ ...usual, ...limits }))
    .then((isWhole) => Object.assign(ended, { isWhole, at: Date.now() }));
  return ended;
}

test("a burst loses nothing to a reader that keeps reading", () => {
  const { offer, take, text, onDrop } = piped();
  for (let second = 0; second < 10; second++) {
    offer(MEBIBYTE);
    vi.advanceTimersByTime(1000);
    take(1);
  }
  take();
  expect([text().length, onDrop.mock.calls.length]).toEqual([10 * 2 ** 20, 0]);
});

test.each([
  ["has stalled", 2000, 2],
  ["is only slow", 0, 64],
])("the queue of a reader that %s is bounded, and it is told how much it missed", (_, stall, mebibytes) => {
  const { outlet, offer, take, text, onDrop } = piped();
  offer(2);
  vi.advanceTimersByTime(stall);
  offer(mebibytes * MEBIBYTE + 500);
  expect([outlet.dropped, onDrop.mock.calls.length]).toEqual([500, 1]);
  take();
  outlet.write("next\n", standIn);
  take();
  expect(text().slice((mebibytes * MEBIBYTE + 2) * LINE.length)).toBe("dropped 500\nnext\n");
});

test("a report is never dropped, and comes after the count of what was", () => {
  const { outlet, offer, take, text } = piped();
  offer(3 * MEBIBYTE);
  vi.advanceTimersByTime(2000);
  offer(7);
  outlet.write("é€".repeat(5000));
  take();
  expect(text().slice(3 * 2 ** 20)).toBe(`dropped 7\n${"é€".repeat(5000)}`);
});

test.each([
  ["the deadline", {}, { isWhole: false, at: 60_000 }],
  ["5 s after a deadline that has passed", { deadline: 0 }, { isWhole: false, at: 5000 }],
  ["a second after a signal", { signal: AbortSignal.abort(), isAttended: true }, { isWhole: false, at: 1000 }],
  ["a person leaves the pager", { isAttended: true }, {}],
])("unread output is waited for until %s", async (_, limits, end) => {
  const { outlet, offer } = piped();
  offer(2);
  const ended = flushOf(outlet, limits);
  await vi.advanceTimersByTimeAsync(100_000);
  expect(ended).toEqual(end);
});

test("a slow reader gets all of a report, long past the deadline", async () => {
  const { outlet, take, text } = piped();
  outlet.write(LINE.repeat(20));
  const ended = flushOf(outlet, { deadline: 0 });
  for (let piece = 0; piece < 21; piece++) {
    await vi.advanceTimersByTimeAsync(4000);
    take(1);
  }
  expect([ended.isWhole, text()]).toEqual([true, LINE.repeat(20)]);
});

test("a reader that has left is not waited for", async () => {
  const { outlet, offer, leave } = piped();
  offer(10);
  const ended = flushOf(outlet, {});
  leave();
  await vi.advanceTimersByTimeAsync(0);
  expect([ended, vi.getTimerCount()]).toEqual([{ isWhole: true, at: 0 }, 0]);
});
