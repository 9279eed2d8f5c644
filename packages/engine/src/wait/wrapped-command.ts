import type { CommandReport } from "../model/documents.ts";
import type { Exchange } from "../store/exchange.ts";
import type { Moment } from "../store/moments.ts";
import { combine, NOTHING, type Tally } from "../track/tally.ts";

/** The command that makes a deploy. It is asked for after the first look, and nothing is decided until it has ended. */
export class WrappedCommand {
  /** Set once it has been asked for. */
  report: CommandReport | undefined;
  endedAt: Moment;
  private readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  get isRunning(): boolean {
    return this.report !== undefined && this.endedAt === undefined;
  }

  get hasFailed(): boolean {
    return this.endedAt !== undefined && this.report?.exitCode !== 0;
  }

  start(exchange: Exchange): void {
    if (this.report) return;
    this.report = { name: this.name };
    exchange.demand(this.name, { kind: "command" }, (answer) => {
      if (answer.type !== "ended") return;
      const { exitCode, signal } = answer;
      this.report = { name: this.name, ...(signal === undefined ? { exitCode } : { signal }) };
      this.endedAt = exchange.now;
    });
  }

  /** A tally as it counts beside the command. What held before its end says nothing of what it has made. */
  over(tally: Tally): Tally {
    if (this.endedAt === undefined) return { ...tally, passes: false, failed: false, givesUp: undefined };
    return combine(tally, { ...NOTHING, steadySince: tally.steadySince === undefined ? undefined : this.endedAt });
  }
}
