import type { Build } from "./builds.ts";
import { type Difference, differenceOf, LEAST_TURNS, median } from "./noise.ts";
import { figuresOf, type Measure, type Quantity, type Row, type Sample, unitOf } from "./row.ts";

/** The medians of a row's runs. */
export interface Result {
  readonly runs: number;
  readonly ours: Sample;
  readonly baseline: Sample;
  readonly tenth: Sample;
  /** How each measure of speed differs from the older build's, or why that cannot run the row. */
  readonly against: readonly Comparison[] | Error;
}

/** One measure of speed in two builds. */
export interface Comparison extends Difference {
  readonly quantity: Quantity;
  readonly older: number;
}

/** The builds that take turns. */
export interface Turns {
  readonly current: Build;
  readonly older?: Build;
  /** The most runs of any row, for a trial. */
  readonly mostRuns?: number;
}

/** A row of more runs than this is short enough for cold caches to matter, and has a turn to warm them. */
const LONG_RUNS = 3;

/** Measures a row. All its sides take turns, so that they meet the same machine. Rejects if the current build fails. */
export async function takeTurns(row: Row, { current, older, mostRuns = Infinity }: Turns): Promise<Result> {
  const runs = { ours: [] as Sample[], older: [] as Sample[], baseline: [] as Sample[], tenth: [] as Sample[] };
  let refusal: Error | undefined;
  const isCompared = (): boolean => !!older && !refusal && runs.ours.every((each) => speedsIn(each).length > 0);

  async function run(side: keyof typeof runs, measure: Measure | undefined, build = current): Promise<void> {
    if (measure) runs[side].push(await measure(build));
  }
  async function runOlder(): Promise<void> {
    if (!isCompared()) return;
    await run("older", row.measure, older).catch((error) => {
      refusal = error;
    });
  }
  async function turn(): Promise<void> {
    // Whichever follows the other may find the caches warmer.
    const isOlderFirst = runs.ours.length % 2 === 1;
    if (isOlderFirst) await runOlder();
    await run("ours", row.measure);
    if (!isOlderFirst) await runOlder();
    await run("baseline", row.baseline?.measure);
    if (row.tenth === row.baseline?.measure) runs.tenth = runs.baseline;
    else await run("tenth", row.tenth);
  }
  const compare = (): Comparison[] => (isCompared() ? comparisonsOf(runs.ours, runs.older) : []);

  const count = Math.min(row.runs, mostRuns);
  if (count > LONG_RUNS) {
    await turn();
    for (const samples of Object.values(runs)) samples.length = 0;
  }
  while (runs.ours.length < Math.max(count, isCompared() ? LEAST_TURNS : 1)) await turn();
  // Among many rows, one will look slower by chance. It gets as many turns again, and is judged on all.
  if (compare().some(({ isSlower }) => isSlower)) for (let left = runs.ours.length; left > 0; left--) await turn();
  return {
    runs: runs.ours.length,
    ours: mediansOf(runs.ours),
    baseline: mediansOf(runs.baseline),
    tenth: mediansOf(runs.tenth),
    against: refusal ?? compare(),
  };
}

function speedsIn(sample: Sample | undefined): Quantity[] {
  return figuresOf(sample)
    .map(([quantity]) => quantity)
    .filter((quantity) => unitOf(quantity).resolution !== undefined);
}

function valuesOf(samples: readonly Sample[], quantity: Quantity): number[] {
  return samples.map((sample) => sample[quantity] ?? Number.NaN);
}

function mediansOf(samples: readonly Sample[]): Sample {
  return Object.fromEntries(figuresOf(samples[0]).map(([quantity]) => [quantity, median(valuesOf(samples, quantity))]));
}

function comparisonsOf(ours: readonly Sample[], older: readonly Sample[]): Comparison[] {
  return speedsIn(ours[0]).map((quantity) => ({
    quantity,
    older: median(valuesOf(older, quantity)),
    ...differenceOf(valuesOf(ours, quantity), valuesOf(older, quantity), unitOf(quantity).resolution),
  }));
}
