import type { LossCause } from "../model/demand.ts";
import type { Exchange, Timer } from "./exchange.ts";
import type { Source, SourceState } from "./source.ts";

/** For how many milliseconds a refusal that may be passing is taken for an outage. */
const DOUBT = 5000;

/** What the sources of one tracker share. */
export interface SourceHost {
  readonly exchange: Exchange;
  /** The host gives one answer to each demand, so there is no use in doubting it. */
  readonly once: boolean;
  /** Told when a source's loss begins, changes or ends. */
  onLoss(before: Source, after: AnsweredSource): void;
}

/** The state of a type or a feed, as the host's answers leave it. */
export abstract class AnsweredSource implements Source {
  state: SourceState = "loading";
  message = "";
  protected readonly host: SourceHost;
  /** A loss that is not believed yet. */
  private doubt: { readonly cause: LossCause; readonly timer: Timer; readonly followsOutage: boolean } | undefined;

  constructor(host: SourceHost) {
    this.host = host;
  }

  /** Whether its loss is worth a notice. */
  get isLossNews(): boolean {
    return true;
  }

  get isMoving(): boolean {
    return this.doubt?.followsOutage === false;
  }

  /** Called whenever `enter` is. */
  protected abstract entered(before: SourceState): void;

  protected enter(state: SourceState, message = ""): void {
    this.forgetDoubt();
    this.become(state, message);
  }

  /**
   * An API server that has just come back refuses what it will soon allow, and lacks kinds that it will soon serve.
   * So after an outage, or where the loss is `doubtful` anyway, it counts as an outage until it has lasted.
   */
  protected lose(cause: LossCause, message: string, doubtful = this.state === "unreachable"): void {
    if (cause === "unreachable" || this.host.once || !doubtful) {
      this.enter(cause, message);
      return;
    }
    if (this.doubt?.cause !== cause) {
      this.forgetDoubt();
      const timer = this.host.exchange.after(DOUBT, () => this.enter(cause, this.message));
      this.doubt = { cause, timer, followsOutage: this.state === "unreachable" };
    }
    this.become("unreachable", message);
  }

  protected forgetDoubt(): void {
    this.doubt?.timer.cancel();
    this.doubt = undefined;
  }

  private become(state: SourceState, message: string): void {
    const before = { state: this.state, message: this.message };
    this.state = state;
    this.message = message;
    if (message !== before.message) this.host.onLoss(before, this);
    this.entered(before.state);
  }
}
