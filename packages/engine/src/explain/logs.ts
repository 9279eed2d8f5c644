import type { ContainerLog } from "../model/documents.ts";
import type { Exchange } from "../store/exchange.ts";
import type { Run } from "./explanation.ts";

/** What is known of the log of one cause. */
interface Known<Owner> {
  /** What was in the way when it was last asked for. */
  owner: Owner;
  log?: ContainerLog;
  problem?: string;
  /** The demand that stands, and the key of its run. */
  asked?: { readonly id: string; readonly key: string; isAnswered: boolean };
}

/** The causes whose logs are kept after they have gone. */
const MOST_REMEMBERED = 200;

/** The latest log of each cause. It is asked for as soon as the cause is seen, since a Job may delete its Pod. */
export class Logs<Owner> {
  private readonly exchange: Exchange;
  private readonly lines: number;
  private readonly known = new Map<string, Known<Owner>>();

  private readonly onFirst: (run: Run, log: ContainerLog) => void;

  /** `onFirst` is told when a cause first has something in its log. */
  constructor(exchange: Exchange, lines: number, onFirst: (run: Run, log: ContainerLog) => void) {
    this.onFirst = onFirst;
    this.exchange = exchange;
    this.lines = lines;
  }

  get isReading(): boolean {
    return [...this.known.values()].some(({ asked }) => asked?.isAnswered === false);
  }

  /** Follows these runs, one for each cause. A demand stands until it is answered, however slow the kubelet is. */
  follow(wanted: readonly { readonly run: Run; readonly owner: Owner }[]): void {
    const keys = new Set(wanted.map(({ run }) => run.key));
    for (const [cause, known] of this.known) {
      if (known.asked?.isAnswered && !keys.has(known.asked.key)) {
        this.exchange.withdraw(known.asked.id);
        known.asked = undefined;
      }
      if (!known.asked && this.known.size > MOST_REMEMBERED) this.known.delete(cause);
    }
    for (const { run, owner } of wanted) {
      const known = this.known.get(run.cause) ?? { owner };
      this.known.set(run.cause, known);
      known.owner = owner;
      known.asked ??= this.ask(run, known);
    }
  }

  of({ cause }: Run): { readonly log?: ContainerLog; readonly problem?: string } {
    return this.known.get(cause) ?? {};
  }

  /** Every log that was read for something, be its Pod gone. */
  allOf(owner: Owner): ContainerLog[] {
    return [...this.known.values()].flatMap((known) => (known.owner === owner && known.log) || []);
  }

  private ask(wanted: Run, known: Known<Owner>): Known<Owner>["asked"] {
    const { cause: _, object: __, key, ...run } = wanted;
    const id = this.exchange.demand(
      `${run.pod}/${run.container}`,
      { kind: "log", ...run, lines: this.lines },
      (answer) => {
        if (answer.type !== "logged") return;
        asked.isAnswered = true;
        known.problem = answer.problem;
        // A container may start again between the sight of its status and the request, and then has said nothing yet.
        if (answer.problem !== undefined || (answer.lines.length === 0 && known.log)) return;
        const isFirst = !known.log?.lines.length && answer.lines.length > 0;
        known.log = { container: run.container, previous: run.previous, lines: [...answer.lines] };
        if (isFirst) this.onFirst(wanted, known.log);
      },
    );
    const asked = { id, key, isAnswered: false };
    return asked;
  }
}
