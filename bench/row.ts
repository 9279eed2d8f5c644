import type { Build } from "./builds.ts";

/** How one kind of figure is shown. */
interface Unit {
  show(value: number): string;
  /** Only a measure of speed has this: the least difference that its method can tell. */
  readonly resolution?: number;
}

/** Milliseconds as text. */
export function time(milliseconds: number): string {
  return Math.abs(milliseconds) < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(2)} s`;
}

const UNITS = {
  time: { show: time, resolution: 3 },
  cpu: { show: (value) => `${time(value)} of CPU`, resolution: 20 },
  lag: { show: (value) => `ends ${time(value)} later`, resolution: 100 },
  cpuEach: { show: (value) => `${value.toFixed(2)} ms of CPU a change`, resolution: 0 },
  judging: { show: (value) => `${value.toFixed(1)} µs an object`, resolution: 0 },
  memory: { show: (value) => `${value.toFixed(0)} MiB` },
  ratio: { show: (value) => `${value.toFixed(2)} times` },
  growth: { show: (value) => `${value.toFixed(2)} times the memory of before` },
  requests: { show: (value) => `${value} requests` },
  connections: { show: (value) => `${value} connections` },
  bytes: { show: (value) => (value < 1e6 ? `${(value / 1e3).toFixed(0)} kB` : `${(value / 1e6).toFixed(0)} MB`) },
} as const satisfies Record<string, Unit>;

/** What a run can measure. Times are in milliseconds, but `judging` in microseconds, and memory is in MiB. */
export type Quantity = keyof typeof UNITS;

/** What one run measured. */
export type Sample = Partial<Record<Quantity, number>>;

/** Makes one run, and rejects if the work was not done. */
export type Measure = (build: Build) => Promise<Sample>;

/** One line of the results, and how to measure it. */
export interface Row {
  readonly work: string;
  readonly runs: number;
  readonly measure: Measure;
  /** It has no `measure` where the row's own figures are already relative to it. */
  readonly baseline?: { readonly name: string; readonly measure?: Measure };
  /** The same work at a tenth of the size. */
  readonly tenth?: Measure;
  /** The most that is allowed: outright, as a multiple of the baseline, or as a sum above it. */
  readonly most?: Sample;
  readonly mostTimes?: Sample;
  readonly mostAbove?: Sample;
}

/** Sets something up, and gives rows. Each is measured before the next is asked for. */
export type Part = (folder: string) => AsyncIterable<Row>;

/** How a quantity is shown and compared. */
export function unitOf(quantity: Quantity): Unit {
  return UNITS[quantity];
}

/** The figures of a sample, in its own order. */
export function figuresOf(sample: Sample = {}): [Quantity, number][] {
  return Object.entries(sample) as [Quantity, number][];
}
