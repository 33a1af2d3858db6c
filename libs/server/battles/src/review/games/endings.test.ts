import { armourBattles } from '@sandtable/armour-battles';
import {
  bySide,
  opponentOf,
  randomBot,
  SIDES,
  simulate,
  standardSetup,
  submit,
  type Battle,
  type Result,
  type Ruleset,
  type Side,
  type Submission,
} from '@sandtable/battle';
import { phoenixCommand } from '@sandtable/phoenix-command';

const clock = { seconds: 600, increment: 0 };
const umpire = { person: 'umpire', contribution: '' };

/** The result of each way in which the battle could be ended at this moment, short of playing on. */
function endingsOf(ruleset: Ruleset, battle: Battle): { forfeits: Result[]; others: Result[] } {
  const umpired = { ...battle, seats: { ...battle.seats, umpire } } as Battle;
  const resultOf = (seat: Submission['seat'], order: object, at = 0): Result => {
    const refereed = { ruleset, battle: umpired, secret: 'secret', earlier: () => battle };
    const submitted = submit(refereed, { seat, order, at } as Submission);
    if (submitted.status !== 'accepted') throw new Error(JSON.stringify(submitted));
    return submitted.battle.result!;
  };
  return {
    forfeits: [
      ...SIDES.map((side) => resultOf(side, { type: 'Concede' })),
      ...SIDES.map((verdict) => resultOf('umpire', { type: 'EndBattle', verdict })),
      resultOf(null, { type: 'TimeOut' }, 1e9),
    ],
    others: [
      resultOf('umpire', { type: 'EndBattle', verdict: 'asItStands' }),
      resultOf(null, { type: 'CallTime', when: 'now' }),
    ],
  };
}

const marginOf = ({ scores }: Result, side: Side) => scores[side] - scores[opponentOf(side)];

const games = ([armourBattles, phoenixCommand] as Ruleset[]).flatMap((ruleset) =>
  ruleset.scenarios.map((scenario, seed) => ({ ruleset, scenario, seed })),
);

test.each(games)(
  'however $scenario.id ends, the winner scores more, and a forfeit is the worst defeat',
  ({ ruleset, scenario, seed }) => {
    const bots = bySide((side) => (side === SIDES[seed % 2] ? ruleset.bots[0]! : randomBot(ruleset)));
    const forfeits: Result[] = [];
    const others: Result[] = [];
    const setup = { ...standardSetup(ruleset, scenario), clock };
    const { battle: last } = simulate(ruleset, setup, bots, seed, ({ battle }) => {
      if (battle.phase !== 'playing' || battle.seq % 12 !== 4) return;
      const endings = endingsOf(ruleset, battle);
      forfeits.push(...endings.forfeits);
      others.push(...endings.others);
    });
    others.push(last.result!);

    expect(forfeits.length).toBeGreaterThan(10);
    const won = [...forfeits, ...others].filter(({ winner }) => winner);
    expect(won.filter((result) => marginOf(result, result.winner!) <= 0)).toEqual([]);
    for (const forfeit of forfeits.filter(({ winner }) => winner)) {
      const loser = opponentOf(forfeit.winner!);
      const isWorse = (other: Result) =>
        other.scores[loser] < forfeit.scores[loser] || marginOf(other, loser) < marginOf(forfeit, loser);
      expect(others.filter(isWorse)).toEqual([]);
    }
  },
);
