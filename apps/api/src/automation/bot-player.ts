import { Injectable } from '@nestjs/common';
import {
  routineOrder,
  situationOf,
  type Answer,
  type Battle,
  type CommonOrder,
  type Side,
} from '@sandtable/battle';
import type { BattleRecord } from '../battles/battle-store';
import { reportFault } from '../common/faults';
import { isDatabaseDown } from '../database/errors';
import { isAskedOf } from '../log/progress';
import { Referee } from '../log/referee';
import { wasTurnedAway } from '../workshop/job-queue';
import { Workshop } from '../workshop/workshop';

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
  constructor(
    private readonly referee: Referee,
    private readonly workshop: Workshop,
  ) {}

  /** Gives one order for a bot of this battle, if one has a decision to make. */
  async play(record: BattleRecord, battle: Battle): Promise<void> {
    const { bots, seats } = record;
    const side =
      bots.sides.find((each) => isAskedOf(battle, each)) ??
      bots.sides.find((each) => battle.waitingFor.includes(each));
    if (!side) return;
    const name = seats.find(({ seat }) => seat === side)?.bot ?? null;
    await this.playAs(record, battle, side, name)
      .catch((error: unknown) => {
        if (isDatabaseDown(error) || wasTurnedAway(error)) throw error;
        // A fault in a clever bot should cost it one poor move, and not stall the battle.
        reportFault(error);
        return this.playAs(record, battle, side, 'random');
      })
      .catch((error: unknown) => {
        // The battle is still due, so polling finds it again.
        if (!wasTurnedAway(error)) throw error;
      });
  }

  private async playAs(record: BattleRecord, battle: Battle, seat: Side, bot: string | null): Promise<void> {
    const { id, ruleset } = record;
    const order =
      courtesy(battle, seat) ??
      routineOrder(battle) ??
      (await this.workshop.runWith('think', { owners: [record.creatorId ?? id] }, () => ({
        ...situationOf(ruleset, battle, seat),
        bot,
        ruleset: ruleset.id,
        seatKey: `${id} ${seat}`,
      })));
    for (const answers: Answer[] = []; ; answers.push(LEFT_TO_THE_SERVER)) {
      // The expected number makes it act once, however many processes saw that it was due.
      const recorded = await this.referee.record(record, { seat, order, answers, expectedSeq: battle.seq });
      if (recorded.status === 'refused' && recorded.refusal.code !== 'out-of-time') {
        throw new Error(
          `The ${bot} bot's ${order.type} was refused in battle ${record.id}: ${recorded.refusal.code}`,
        );
      }
      if (recorded.status !== 'question') return;
    }
  }
}
