import { finishesWithin, Repeater, reportFault } from '@sandtable/server-platform';

/** Each claim costs a few queries at once, and orders must get in between. */
const CLAIMS_AT_ONCE = 8;
/** How long a stopping server waits for answers. */
const GRACE_MS = 1000;

/** An outbox, as a dispatcher sees it. */
export interface Work<Claim> {
  /** How many deliveries one process may have under way. */
  atOnce: number;
  pollMs: number;
  claim(most: number): Promise<Claim[]>;
  /** `cancelling` is aborted when the server stops. */
  deliver(claim: Claim, cancelling: AbortController): Promise<void>;
}

/** Works through an outbox until it is stopped, with many deliveries side by side. */
export class Dispatcher<Claim> {
  private readonly underWay = new Map<AbortController, Promise<void>>();
  private readonly repeater: Repeater;
  private isSending = true;
  private looking: Promise<void> | undefined;
  private mayBeMore = false;

  constructor(private readonly work: Work<Claim>) {
    this.repeater = new Repeater(() => this.wake(), work.pollMs);
  }

  async stop(): Promise<void> {
    this.isSending = false;
    await Promise.all([this.looking, this.repeater.stop()]);
    const finished = Promise.all(this.underWay.values());
    await finishesWithin(GRACE_MS, finished);
    for (const cancelling of this.underWay.keys()) cancelling.abort();
    await finished;
  }

  /** Starts what is due. It never rejects. */
  wake(): Promise<void> {
    this.mayBeMore = true;
    return (this.looking ??= this.look()
      .catch(reportFault)
      .finally(() => (this.looking = undefined)));
  }

  private async look(): Promise<void> {
    while (this.isSending && this.mayBeMore) {
      this.mayBeMore = false;
      const room = Math.min(CLAIMS_AT_ONCE, this.work.atOnce - this.underWay.size);
      const claims = room > 0 ? await this.work.claim(room) : [];
      for (const claim of claims) this.begin(claim);
      if (claims.length === CLAIMS_AT_ONCE) this.mayBeMore = true;
    }
  }

  private begin(claim: Claim): void {
    const cancelling = new AbortController();
    const done = (): void => {
      this.underWay.delete(cancelling);
      void this.wake();
    };
    this.underWay.set(cancelling, this.work.deliver(claim, cancelling).catch(reportFault).finally(done));
  }
}
