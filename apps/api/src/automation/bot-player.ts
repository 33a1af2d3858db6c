import { Injectable } from '@nestjs/common';
import {
  botOrder,
  botsOf,
  keyedStream,
  randomBot,
  type Answer,
  type Battle,
  type Bot,
  type CommonOrder,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BattleRecord } from '../battles/battle-store';
import { reportFault } from '../common/faults';
import { KeyedQueue } from '../common/keyed-queue';
import { newToken } from '../common/secrets';
import { isDatabaseDown } from '../database/errors';
import { isAskedOf } from '../log/progress';
import { Referee } from '../log/referee';

/** With no replies, the server rolls: that is how a bot plays in a battle with typed dice. */
const LEFT_TO_THE_SERVER: Answer = { replies: [] };

/** What a bot says without thinking: yes to a take-back, no to a draw. */
function courtesy(battle: Battle, side: Side): CommonOrder | undefined {
  if (!isAskedOf(battle, side)) return undefined;
  return battle.request?.kind === 'takeBack'
    ? { type: 'AnswerTakeBack', accept: true }
    : { type: 'AnswerDraw', accept: false };
}

@Injectable()
export class BotPlayer {
  private readonly thinking = new KeyedQueue();

  constructor(private readonly referee: Referee) {}

  /** Gives one order for a bot of this battle, if one has a decision to make. */
  async play(record: BattleRecord, battle: Battle): Promise<void> {
    const { ruleset, bots, seats } = record;
    const side =
      bots.sides.find((each) => isAskedOf(battle, each)) ??
      bots.sides.find((each) => battle.waitingFor.includes(each));
    if (!side) return;
    const name = seats.find(({ seat }) => seat === side)?.bot;
    const fallback = randomBot(ruleset);
    try {
      await this.playAs(record, battle, side, botsOf(ruleset).find((bot) => bot.name === name) ?? fallback);
    } catch (error) {
      if (isDatabaseDown(error)) throw error;
      // A fault in a clever bot should cost it one poor move, and not stall the battle.
      reportFault(error);
      await this.playAs(record, battle, side, fallback);
    }
  }

  private async playAs(record: BattleRecord, battle: Battle, seat: Side, bot: Bot): Promise<void> {
    const order =
      courtesy(battle, seat) ??
      (await this.think(() => botOrder(record.ruleset, battle, seat, bot, keyedStream(newToken(), 'bot'))));
    if (!order) return;
    for (const answers: Answer[] = []; ; answers.push(LEFT_TO_THE_SERVER)) {
      // The expected number makes it act once, however many processes saw that it was due.
      const recorded = await this.referee.record(record, { seat, order, answers, expectedSeq: battle.seq });
      if (recorded.status === 'refused' && recorded.refusal.code !== 'out-of-time') {
        throw new Error(
          `The ${bot.name} bot's ${order.type} was refused in battle ${record.id}: ${recorded.refusal.message}`,
        );
      }
      if (recorded.status !== 'question') return;
    }
  }

  /** Bots think one at a time, and rest for as long as they thought, so requests get half the processor. */
  private think(choose: () => Typed | undefined): Promise<Typed | undefined> {
    return new Promise((resolve, reject) => {
      void this.thinking.run('', async () => {
        const start = performance.now();
        await Promise.resolve().then(choose).then(resolve, reject);
        await sleep(performance.now() - start);
      });
    });
  }
}
