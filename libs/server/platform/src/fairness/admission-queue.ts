import { Cache } from '../cache/cache';
import { FairSemaphore } from './fair-semaphore';
import type { Turns } from './turns';

const AT_ONCE = { inAll: 48, forAddress: 32, forVisitor: 16 };

/**
 * Lets a burst of requests in a few at a time, so that it makes no long line at the database. Until they are
 * identified, visitors are told apart by a digest of the credentials that they show.
 */
export class AdmissionQueue {
  private readonly players = new Cache<true>('players');
  private readonly forPlayers = new FairSemaphore(AT_ONCE);
  private readonly forOthers = new FairSemaphore(AT_ONCE);

  constructor(private readonly turns: Turns) {}

  async letIn<Value>(address: string, shown: string, identify: () => Promise<Value>): Promise<Value> {
    const isPlayer = this.players.get(shown) ?? false;
    const leave = await (isPlayer ? this.forPlayers : this.forOthers).take({ address, visitor: shown });
    if (isPlayer) this.turns.ordersUnderWay++;
    // The place is kept for what follows at once, too: reading the request.
    return identify().finally(() =>
      setImmediate(() => {
        if (isPlayer) this.turns.ordersUnderWay--;
        leave();
      }),
    );
  }

  /** Whoever has given an order does not queue behind spectators. */
  notePlayer(shown: string): void {
    if (!this.players.get(shown)) this.players.set(shown, true);
  }
}
