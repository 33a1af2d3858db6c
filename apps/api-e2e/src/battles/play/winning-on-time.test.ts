import { RULESETS } from '@sandtable/api/testing';
import {
  finished,
  forkSteps,
  groupBy,
  keyedStream,
  LocalBattle,
  opponentOf,
  replaySteps,
  SIDES,
  type Answer,
  type Entry,
  type Fork,
  type Random,
  type Ruleset,
  type Side,
  type Typed,
} from '@sandtable/battle';
import { recordedBattles } from '@sandtable/battle/testing';
import { join } from 'node:path';

const SEED = process.env['SEED'] ?? '1';
const clock = { seconds: 1e5, increment: 30 };
/** Above what the limits allow any of these forces between two orders of the opponent. */
const ENDLESS = 200;

const RECORDINGS = RULESETS.flatMap((ruleset) =>
  recordedBattles(join(__dirname, `../../../../../libs/domain/${ruleset.id}/fixtures`))
    .filter(([name], index) => index === 0 || name.includes('tabletop'))
    .map(([name, { entries }]) => ({ name, ruleset, entries })),
);

/** One moment at random for each mix of prompts that the recording has. */
function momentsIn(ruleset: Ruleset, entries: Entry[], random: Random): number[] {
  const open = [...replaySteps(ruleset, entries)]
    .map(({ battle }) => battle)
    .filter(({ phase, position }) => phase === 'playing' && !position.suspended);
  const byPrompts = groupBy(open, ({ position }) =>
    [...new Set(ruleset.prompts(position.game).map(({ type, required }) => type + required))].sort().join(),
  );
  return [...byPrompts.values()].map((battles) => random.pick(battles).seq);
}

/** Gives an order, taking every suggested answer to it, whoever is asked. */
function give(local: LocalBattle, side: Side, order: Typed): string {
  const answers: Answer[] = [];
  let submitted = local.give(side, order);
  while (submitted.status === 'question') {
    answers.push({ replies: [] });
    submitted = local.give(side, order, answers);
  }
  for (let asked; (asked = local.battle.position.suspended?.question.seat);)
    local.give(asked, { type: 'Answer', replies: [] });
  return submitted.status === 'refused' ? submitted.refusal.code : 'accepted';
}

/** Does something, and then puts the battle back as it was. */
function trying<Result>(local: LocalBattle, work: () => Result): Result {
  const [battle, length] = [local.battle, local.entries.length];
  const result = work();
  local.battle = battle;
  local.entries.length = length;
  return result;
}

/** A cheat who knows no game: they repeat one order, and then try what the recording's players did, to get back. */
class Cheat {
  constructor(
    private readonly local: LocalBattle,
    private readonly side: Side,
    private readonly recorded: Typed[],
  ) {}

  /** The rounds until the trick is refused, with the refusal. The opponent says no to every request. */
  repeat(trick: Typed): [number, string] {
    const { local, side } = this;
    const [victim, start] = [opponentOf(side), local.battle];
    for (let round = 0; round < ENDLESS; round++) {
      const before = local.battle;
      const outcome = give(local, side, trick);
      if (outcome !== 'accepted') return [round, outcome];
      const { request } = local.battle;
      if (request)
        give(local, victim, {
          type: request.kind === 'draw' ? 'AnswerDraw' : 'AnswerTakeBack',
          accept: false,
        } as Typed);
      else if (
        String(local.battle.waitingFor) !== String(start.waitingFor) &&
        !this.getBack(before.seq, start.waitingFor)
      )
        return [round, 'play went on'];
      // The first round may do something real, such as a unit's one check of its nerve.
      if (round === 0) continue;
      expect(local.battle.timeLeft![side]).toBeLessThanOrEqual(before.timeLeft![side]);
      expect(local.battle.timeLeft![victim]).toBeGreaterThanOrEqual(before.timeLeft![victim]);
    }
    return [ENDLESS, 'never refused'];
  }

  private getBack(toSeq: number, waitingFor: Side[]): boolean {
    const { local, side } = this;
    if (!local.battle.waitingFor.includes(side)) {
      // They think on the opponent's clock, and then take the order back.
      local.now += 60_000;
      return give(local, side, { type: 'TakeBack', toSeq } as Typed) === 'accepted' && !local.battle.request;
    }
    const givesBack = (order: Typed): boolean =>
      give(local, side, order) === 'accepted' &&
      local.entries.at(-1)!.draws.length === 0 &&
      String(local.battle.waitingFor) === String(waitingFor);
    const order = this.recorded.find((each) => trying(local, () => givesBack(each)));
    return order !== undefined && givesBack(order);
  }
}

test.each(RECORDINGS)(
  'in $name, no loop gains time, costs the opponent any, or goes on',
  ({ ruleset, entries }) => {
    const random = keyedStream(SEED, 'winning on time');
    const gameOrders = entries.filter(({ order }) => ruleset.schemas.order.safeParse(order).success);
    const stopped = new Set<string>();
    for (const seq of momentsIn(ruleset, entries, random)) {
      const { setup, start } = finished(
        forkSteps(ruleset, entries.slice(0, seq), { clock, dice: 'server' }),
      ) as Fork;
      const local = new LocalBattle(ruleset, setup, SEED, start);
      const { game } = local.battle.position;
      const next = entries[seq]!;
      for (const side of SIDES) {
        const recorded = gameOrders
          .filter((entry) => entry.seat === side && entry.seq > seq)
          .slice(0, 8)
          .map(({ order }) => order);
        const optional = ruleset.prompts(game).filter(({ seat, required }) => seat === side && !required);
        const offered = optional.map((prompt) => ruleset.candidates(ruleset.view(game, side), prompt));
        const tricks = [
          ...offered.filter(({ length }) => length > 0).map((orders) => random.pick(orders)),
          ...recorded.slice(0, 2),
          { type: 'OfferDraw' },
        ];
        for (const trick of tricks) {
          local.now = local.battle.at;
          trying(local, () => {
            const [rounds, why] = new Cheat(local, side, recorded).repeat(trick);
            expect({ seq, trick, why }).not.toMatchObject({ why: 'never refused' });
            if (why !== 'too-many-free-orders') return;
            stopped.add(trick.type);
            expect(rounds).toBeGreaterThanOrEqual(5);
            // The opponent has lost nothing by it.
            if (next.seat === opponentOf(side)) expect(give(local, next.seat, next.order)).not.toBe(why);
          });
        }
      }
    }
    // Offers of a draw, and one at least of the game's own orders.
    expect(stopped.size).toBeGreaterThan(1);
  },
);
