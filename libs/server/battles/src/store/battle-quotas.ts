import { Injectable } from '@nestjs/common';
import { isVisitor, refusalOf, StorageUse } from '@sandtable/server-identity';
import {
  Database,
  MB,
  queryPrepared,
  Repeater,
  Settings,
  type RequestError,
} from '@sandtable/server-platform';
import { BATTLE_SQL } from './battle-sql';

/** Up to this size a battle between people goes on past its payer's quota. That is thousands of orders. */
const GRACE_BYTES = 8 * MB;
/** A battle is measured after this many orders, or a tenth of its log if that is more, and in any case once a minute. */
const ORDERS_BETWEEN = 50;
const TICK_MS = 1000;
const TICKS_BETWEEN = 60;

const SEATS = `SELECT (SELECT count(*) = 2 FROM seat WHERE battle_id = $1 AND bot IS NOT NULL) AS "isOfBots",
  EXISTS (SELECT FROM seat AS held WHERE battle_id = $1 AND NOT ${isVisitor(BATTLE_SQL, 'held.guest_id')}) AS "seatsMember"`;

/** Holds logs to the quotas. An order only counts itself and reads a verdict that was reached in the background. */
@Injectable()
export class BattleQuotas {
  /** How many more orders each battle in play may take before it is judged again. */
  private readonly ordersLeft = new Map<string, number>();
  private readonly stopped = new Map<string, RequestError>();
  private ticks = 0;
  private repeater: Repeater | undefined;

  constructor(
    private readonly database: Database,
    private readonly use: StorageUse,
    private readonly settings: Settings,
  ) {}

  start(): void {
    this.repeater = new Repeater(() => this.judgeDue(), TICK_MS);
  }

  async stop(): Promise<void> {
    await this.repeater?.stop();
  }

  /** Call it for each order. Says why the battle's log may not grow, if it may not. */
  countOrder({ id, seq }: { id: string; seq: number }): RequestError | undefined {
    const refusal = this.stopped.get(id);
    const left = this.ordersLeft.get(id) ?? Math.max(ORDERS_BETWEEN, seq / 10);
    this.ordersLeft.set(id, refusal ? 0 : left - 1);
    return refusal;
  }

  /** A bot that has no room is due again in a minute, and meanwhile takes no other battle's place in the queue. */
  async admitsBot(battle: { id: string; seq: number }): Promise<boolean> {
    if (!this.countOrder(battle)) return true;
    await this.database.manager.query(
      `UPDATE battle SET due_at = now() + interval '1 minute' WHERE id = $1 AND due_at IS NOT NULL`,
      [battle.id],
    );
    return false;
  }

  private async judgeDue(): Promise<void> {
    const isAll = ++this.ticks % TICKS_BETWEEN === 0;
    const due = [...this.ordersLeft].flatMap(([id, left]) => (isAll || left <= 0 ? [id] : []));
    if (due.length === 0) return;
    for (const id of due) this.ordersLeft.delete(id);
    this.use.touch(due);
    await this.use.catchUp();
    for (const id of due) {
      const refusal = await this.refusalFor(id);
      if (refusal) this.stopped.set(id, refusal);
      else this.stopped.delete(id);
    }
  }

  private async refusalFor(id: string): Promise<RequestError | undefined> {
    const battle = await this.use.battle(id);
    if (!battle) return undefined;
    const [seats] = await queryPrepared<{ isOfBots: boolean; seatsMember: boolean }>(
      this.database.manager,
      SEATS,
      [id],
    );
    const [{ payer }, use, { quotas }] = [battle, this.use.server, this.settings];
    if (seats?.isOfBots || (battle.bytes > GRACE_BYTES && !payer.isHost))
      return refusalOf('storing', payer, use, quotas);
    return seats?.seatsMember ? undefined : refusalOf('playing', payer, use, quotas);
  }
}
