import type { Writable } from "node:stream";
import type { Screen, StandIn } from "../model/terminal.ts";

/** What may wait before lines are dropped. */
const MOST_WAITING = {
  /** The output that may wait for a reader that has stalled, in bytes. */
  stalled: 2 * 2 ** 20,
  /** The output that may wait for one that is only slow, in bytes. */
  slow: 64 * 2 ** 20,
} as const;

/** How long a reader may take nothing before it has stalled, in milliseconds. */
const STALLED = 2000;

/** A stall is counted in ticks, so that the time for which this process is busy is not held against the reader. */
const TICK = 100;

/** A pipe takes so many bytes whole or not at all, so each write that ends shows that the reader is alive. */
const PIECE = 4096;

/** Standard output or standard error, with a queue for what its reader has yet to take. */
export class Outlet implements Screen {
  private readonly stream: Writable & Omit<Screen, "write">;
  private readonly onDrop: (() => void) | undefined;
  /** The queue is two stacks, since shifting a long array copies it. */
  private incoming: Buffer[] = [];
  private outgoing: Buffer[] = [];
  private queued = 0;
  private writing = 0;
  private isBroken = false;
  private gap: { count: number; readonly standIn: StandIn } | undefined;
  private stalledFor = 0;
  private ticker: NodeJS.Timeout | undefined;
  /** Called at each tick, and when all has been written. */
  private review: (() => void) | undefined;

  /** `onDrop` is told whenever dropping begins. */
  constructor(stream: Writable & Omit<Screen, "write">, onDrop?: () => void) {
    this.stream = stream;
    this.onDrop = onDrop;
  }

  get isTTY(): boolean | undefined {
    return this.stream.isTTY;
  }

  get columns(): number | undefined {
    return this.stream.columns;
  }

  get rows(): number | undefined {
    return this.stream.rows;
  }

  /** The lines that have been dropped, and of which the reader has not been told. */
  get dropped(): number {
    return this.gap?.count ?? 0;
  }

  write(text: string, standIn?: StandIn): void {
    if (this.isBroken || text === "") return;
    const most = this.stalledFor >= STALLED ? MOST_WAITING.stalled : MOST_WAITING.slow;
    if (standIn && !this.gap && this.queued > most) {
      this.gap = { count: 0, standIn };
      this.onDrop?.();
    }
    if (standIn && this.gap) {
      this.gap.count++;
      return;
    }
    this.closeGap();
    this.enqueue(text);
    this.pump();
  }

  /**
   * Resolves to true once all is written or the reader has left. Until then `givesUp` is asked again and again, with
   * the milliseconds for which the reader has taken nothing, and its true resolves to false.
   */
  flush(givesUp: (stalledFor: number) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      this.review = () => {
        if (this.writing === 0 && this.queued === 0) resolve(true);
        else if (this.ticker && givesUp(this.stalledFor)) resolve(false);
      };
      this.review();
    });
  }

  private enqueue(text: string): void {
    const bytes = Buffer.from(text);
    const size = this.isTTY ? bytes.length : PIECE;
    for (let start = 0; start < bytes.length; start += size) this.incoming.push(bytes.subarray(start, start + size));
    this.queued += bytes.length;
  }

  private closeGap(): void {
    if (this.gap) this.enqueue(this.gap.standIn(this.gap.count));
    this.gap = undefined;
  }

  /** Writes for as long as the stream takes each piece at once. */
  private pump(): void {
    while (this.stream.writableLength === 0) {
      if (this.queued === 0) this.closeGap();
      if (this.outgoing.length === 0) [this.outgoing, this.incoming] = [this.incoming.reverse(), this.outgoing];
      const piece = this.outgoing.pop();
      if (!piece) {
        clearInterval(this.ticker);
        this.ticker = undefined;
        return;
      }
      this.queued -= piece.length;
      this.writing++;
      this.stream.write(piece, this.written);
    }
    this.ticker ??= setInterval(this.tick, TICK);
  }

  private readonly written = (error?: Error | null): void => {
    this.writing--;
    this.stalledFor = 0;
    if (error) [this.isBroken, this.incoming, this.outgoing, this.queued, this.gap] = [true, [], [], 0, undefined];
    this.pump();
    if (this.writing === 0) this.review?.();
  };

  private readonly tick = (): void => {
    this.stalledFor += TICK;
    // What held the stream up may have been one of Node's own warnings, whose end is not told.
    this.pump();
    this.review?.();
  };
}
