/** How the server's clock differs from this machine's, as the `Date` of its answers shows. */
export interface ServerClock {
  /** The milliseconds by which the server's is ahead. It is 0 for as long as no answer shows otherwise. */
  offset(): number;
  /** Notes an answer that has just come, to a request that was sent at `sentAt` by `performance.now`. */
  note(date: string | undefined, sentAt: number): void;
}

/** A `Date` is cut to the second. */
const RESOLUTION = 1000;

/** It counts from this machine's time now, so that setting the clock later changes nothing. */
export function createServerClock(): ServerClock {
  const epoch = Date.now() - performance.now();
  let offset = 0;
  return {
    offset: () => offset,
    note(date, sentAt) {
      const said = Date.parse(date ?? "");
      const [least, most] = [said - (epoch + performance.now()), said + RESOLUTION - (epoch + sentAt)];
      // To take the server for earlier than it is makes a hold longer, and never cuts one short.
      if (offset < least || offset > most) offset = Math.floor(least);
    },
  };
}
