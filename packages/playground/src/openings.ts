import type { Work } from "./work.ts";

/** Text that was put in place of the user's. */
interface Opening {
  readonly notice: string;
  readonly opened: Partial<Work>;
  /** What those same editors held. */
  readonly before: Partial<Work>;
}

/** Opens examples, built-in policies and links, so that each can be undone. */
export interface Openings {
  open(notice: string, opened: Partial<Work>): void;
  /** Reverses the last one. An editor that it did not fill is left alone. */
  undo(): void;
  /** What to say of the one that `undo` would reverse, if there is one. */
  notice(): string | undefined;
}

/** Makes them, for editors that are read and written through these. */
export function createOpenings(read: () => Work, write: (work: Partial<Work>) => void): Openings {
  const openings: Opening[] = [];
  return {
    open(notice, opened) {
      const names = Object.keys(opened) as (keyof Work)[];
      const held = Object.fromEntries(names.map((name) => [name, read()[name]]));
      // Who looks through several examples wants their own text back, and not the last example.
      const isUntouched = JSON.stringify(held) === JSON.stringify(openings.at(-1)?.opened);
      const before = (isUntouched ? openings.pop()?.before : undefined) ?? held;
      openings.push({ notice, opened, before });
      write(opened);
    },
    undo: () => write(openings.pop()?.before ?? {}),
    notice: () => openings.at(-1)?.notice,
  };
}
