import { Injectable } from '@nestjs/common';
import {
  deadlineOf,
  refereeOrderSchema,
  refuse,
  takeBackTarget,
  typesOf,
  type Accepted,
  type Battle,
  type Submission,
  type Submitted,
} from '@sandtable/battle';
import {
  brokenUniqueness,
  Database,
  KeyedQueue,
  log as logger,
  Metrics,
  overran,
} from '@sandtable/server-platform';
import { EventEmitter } from 'node:events';
import type { Counter } from 'prom-client';
import type { EntityManager } from 'typeorm';
import type { Judged } from '../rules/rule-jobs';
import { RuleRunner, type LogRef } from '../rules/rule-runner';
import { BattleStore, type BattleEnding, type WritableLog } from '../store/battle-store';
import { EntryStore } from '../store/entry-store';
import { Feeds } from './feeds';
import { States } from './states';

export interface Proposal extends Omit<Submission, 'at'> {
  expectedSeq?: number;
  requestHash?: string;
  /** Writes to other tables, in the entry's transaction. */
  alongside?: (manager: EntityManager, seq: number) => Promise<unknown>;
}

export type Recorded = Submitted | { status: 'stale'; seq: number } | { status: 'repeated' };

const WAYS_TO_END = ['Concede', 'EndBattle', 'CallTime'];
/** They play no move of the game, so a battle that is set aside still takes them. */
const OUTSIDE_PLAY = [...WAYS_TO_END, 'ConfirmResult', ...typesOf(refereeOrderSchema)];

const SET_ASIDE: Judged = {
  status: 'refused',
  refusal: refuse(
    'set-aside',
    'ending-a-battle',
    'This battle is set aside, since working out an order in it passed the limit of time or memory. It can only be conceded or ended.',
  ),
};

/** The only way into an existing log: judges an order, and stores it if it is legal. */
@Injectable()
export class Referee {
  /** Says when the server will have to act in a battle. */
  readonly alarms = new EventEmitter<{ due: [battleId: string, at: Date] }>();
  /** Heard after the commit, in this process only: whoever must not miss one also reads `BattleStore.endingsOf`. */
  readonly endings = new EventEmitter<{ closed: [ending: BattleEnding] }>();
  private readonly queue = new KeyedQueue();
  private readonly outcomes: Counter<'outcome'>;

  constructor(
    private readonly database: Database,
    private readonly entries: EntryStore,
    private readonly battles: BattleStore,
    private readonly rules: RuleRunner,
    private readonly states: States,
    private readonly feeds: Feeds,
    metrics: Metrics,
  ) {
    this.outcomes = metrics.counter('orders_total', 'Orders judged, by what became of them.', ['outcome']);
    metrics.gauge('battles_cached', 'Battles whose state is in memory.', () => states.battlesCached);
  }

  async record(log: WritableLog, proposal: Proposal): Promise<Recorded> {
    // An ending does not wait behind a slow order. The log's unique key settles which came first.
    const line = WAYS_TO_END.includes(proposal.order.type) ? `${log.id} ending` : log.id;
    const recorded = await this.queue.run(line, () => this.recordInTurn(log, proposal));
    this.outcomes.inc({ outcome: recorded.status });
    return recorded;
  }

  /** Stops its bots and refuses all play, here and after a restart. Its clocks run on. */
  async setAside({ id }: LogRef, battle?: Battle): Promise<void> {
    const deadline = battle && deadlineOf(battle);
    if (await this.battles.setAside(id, deadline ? new Date(deadline.at) : null))
      logger.warn({ battle: id }, 'A battle was set aside, since its rules passed their limit.');
  }

  private async recordInTurn(log: WritableLog, proposal: Proposal): Promise<Recorded> {
    let seq = Math.max(log.seq, this.states.furthestKnown(log.id));
    for (;;) {
      if ((proposal.expectedSeq ?? seq) !== seq) return { status: 'stale', seq };
      const before = await this.states.at(log, seq);
      const submitted = await this.judge(log, before, proposal);
      if (submitted.status !== 'accepted') return submitted;
      try {
        await this.store(log, before, submitted, proposal);
        return submitted;
      } catch (error) {
        const constraint = brokenUniqueness(error);
        if (constraint === 'request_once') return { status: 'repeated' };
        if (constraint !== 'entry_once') throw error;
        // Another process stored an entry first. Nobody has seen our dice, so judge the order afresh.
        seq = await this.entries.latestSeq(log.id);
      }
    }
  }

  private async judge(log: WritableLog, battle: Battle, { seat, order, answers }: Proposal): Promise<Judged> {
    const isPlay = !OUTSIDE_PLAY.includes(order.type);
    if (log.setAside && isPlay) return SET_ASIDE;
    const target = takeBackTarget(battle, { seat, order });
    const earlier = target === undefined ? undefined : await this.states.at(log, target);
    const submission = { seat, order, answers, at: Date.now() };
    const bots = log.setAside ? { ...log.bots, sides: [] } : log.bots;
    const input = { battle, earlier, submission, secret: log.secret, bots };
    try {
      return await this.rules.run(log, {
        name: 'judge',
        kind: order.type,
        battle,
        input,
        brings: submission,
      });
    } catch (error) {
      if (!overran(error) || !isPlay) throw error;
      await this.setAside(log, battle);
      return SET_ASIDE;
    }
  }

  private async store(
    log: WritableLog,
    before: Battle,
    accepted: Extract<Judged, Accepted>,
    { requestHash, alongside }: Proposal,
  ): Promise<void> {
    const { battle } = accepted;
    const append = { requestHash, ...accepted.append };
    if (alongside) {
      await this.database.manager.transaction(async (manager) => {
        await this.entries.append(log.id, append, manager);
        await alongside(manager, before.seq + 1);
      });
    } else {
      await this.entries.append(log.id, append);
    }
    this.states.remember(log.id, battle);
    this.feeds.announce('log', log.id, battle.seq);
    if (append.listing?.dueAt) this.alarms.emit('due', log.id, append.listing.dueAt);
    if (battle.phase === 'closed' && battle.result) {
      this.endings.emit('closed', { battleId: log.id, result: battle.result, finalHash: battle.hash });
    }
    await this.states.offerSnapshot(log, battle);
  }
}
