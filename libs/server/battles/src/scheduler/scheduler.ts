import { Injectable } from '@nestjs/common';
import { deadlineOf, type Battle } from '@sandtable/battle';
import {
  isDatabaseDown,
  KeyedQueue,
  overran,
  Repeater,
  reportFault,
  wasTurnedAway,
} from '@sandtable/server-platform';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { Referee } from '../referee/referee';
import { States } from '../referee/states';
import { BattleQuotas } from '../store/battle-quotas';
import { BotPlayer } from '../bots/bot-player';
import { BotTurns } from '../bots/bot-turns';

const POLL_MS = 1000;
const RETRY_MS = { afterFault: 30_000, whenBusy: 5000 };

/**
 * Acts in battles whose `due_at` has come: a bot's turn, or a clock's end. That column is written with
 * each entry, so any process can take over from any other, or from itself after a restart.
 */
@Injectable()
export class Scheduler {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  /** Battles that polling leaves alone: those being acted in, and those resting before another try. */
  private readonly busy = new Map<string, Promise<void>>();
  private readonly resting = new Set<string>();
  private readonly queue = new KeyedQueue();
  private readonly turns = new BotTurns();
  private poller: Repeater | undefined;

  constructor(
    private readonly store: BattleStore,
    private readonly states: States,
    private readonly referee: Referee,
    private readonly bots: BotPlayer,
    private readonly quotas: BattleQuotas,
  ) {}

  start(): void {
    this.referee.alarms.on('due', (battleId, at) => this.wakeAt(battleId, at));
    this.poller = new Repeater(() => this.poll(), POLL_MS);
  }

  async stop(): Promise<void> {
    this.referee.alarms.removeAllListeners();
    await this.turns.close();
    await this.poller?.stop();
    this.timers.forEach((timer) => clearTimeout(timer));
    await Promise.all(this.busy.values());
  }

  private async poll(): Promise<void> {
    for (const { id, dueAt } of await this.store.dueBy(new Date(Date.now() + POLL_MS))) {
      if (!this.timers.has(id) && !this.busy.has(id) && !this.resting.has(id)) this.wakeAt(id, dueAt);
    }
  }

  /** Only what is due soon gets a timer; polling finds the rest in good time. */
  private wakeAt(battleId: string, at: Date): void {
    clearTimeout(this.timers.get(battleId));
    this.timers.delete(battleId);
    const wait = at.getTime() - Date.now();
    if (wait > 2 * POLL_MS) return;
    // A timer can fire a millisecond early by the wall clock.
    this.timers.set(
      battleId,
      setTimeout(() => this.wake(battleId), Math.max(0, wait + 2)),
    );
  }

  private wake(battleId: string): void {
    this.timers.delete(battleId);
    const work = this.queue
      .run(battleId, () => this.act(battleId))
      .catch((error: unknown) => this.rest(battleId, error))
      .finally(() => {
        if (this.busy.get(battleId) === work) this.busy.delete(battleId);
      });
    this.busy.set(battleId, work);
  }

  private rest(battleId: string, error: unknown): void {
    if (!wasTurnedAway(error)) reportFault(error);
    if (isDatabaseDown(error)) return;
    this.resting.add(battleId);
    const restMs = wasTurnedAway(error) ? RETRY_MS.whenBusy : RETRY_MS.afterFault;
    setTimeout(() => this.resting.delete(battleId), restMs).unref();
  }

  private async act(battleId: string): Promise<void> {
    const record = await this.store.find(battleId);
    if (!record?.dueAt || record.dueAt.getTime() > Date.now()) return;
    await this.turns.run(record, () => this.move(record));
  }

  private async move(record: BattleRecord): Promise<void> {
    let battle: Battle | undefined;
    try {
      battle = await this.states.at(record, record.seq);
      if (Date.now() >= (deadlineOf(battle)?.at ?? Infinity)) {
        await this.referee.record(record, {
          seat: null,
          order: { type: 'TimeOut' },
          expectedSeq: battle.seq,
        });
      } else if (!record.setAside && (await this.quotas.admitsBot(record))) {
        await this.bots.play(record, battle);
      }
    } catch (error) {
      if (!overran(error)) throw error;
      // If even its time-out overran, nothing stays due.
      await this.referee.setAside(record, record.setAside ? undefined : battle);
    }
  }
}
