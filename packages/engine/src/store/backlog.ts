/** The work of one step of the loop, in the steps of expressions: a tenth of a second or so. */
const SLICE = 500_000;

/** What a judgement costs beside its expressions' steps. */
const STEPS_OF_A_JUDGEMENT = 100;

/** To go through so many objects on each event costs little beside the event itself. */
export const FEW = 100;

/** Shares the work out over steps, so that the deadline and a signal are seen between objects. It needs no clock. */
export class Backlog {
  private jobs: (() => void)[] = [];
  private readonly slice: number;
  private left: number;
  /** How often each task has run out of time, since a step last had time to spare. */
  private readonly overruns = new Map<object, number>();

  constructor(slice = SLICE) {
    this.slice = slice;
    this.left = slice;
  }

  /** This step has done its share, and there may be more to do. */
  get isFull(): boolean {
    return this.left <= 0;
  }

  /** Whether a task may go on. Each overrun doubles its share, so that one which must start anew each time still ends. */
  allows(task: object): boolean {
    return !this.isFull || this.left + this.slice * (2 ** this.overrunsOf(task) - 1) > 0;
  }

  overrunsOf(task: object): number {
    return this.overruns.get(task) ?? 0;
  }

  noteOverrun(task: object): void {
    this.overruns.set(task, this.overrunsOf(task) + 1);
  }

  readonly charge = (steps: number): void => {
    this.left -= steps + STEPS_OF_A_JUDGEMENT;
  };

  /** Runs a job now, or in order in a later step. */
  add(job: () => void): void {
    if (this.isFull) this.jobs.push(job);
    else job();
  }

  /** Begins a step, with what the last one left over. */
  resume(): void {
    const waiting = this.jobs;
    let done = 0;
    if (!this.isFull) this.overruns.clear();
    this.jobs = [];
    this.left = this.slice;
    while (done < waiting.length && !this.isFull) waiting[done++]?.();
    if (done < waiting.length) this.jobs = waiting.slice(done).concat(this.jobs);
  }

  /** Begins a share of work between steps, unless some is waiting. */
  renewIfIdle(): void {
    if (this.jobs.length === 0) this.left = this.slice;
  }
}
