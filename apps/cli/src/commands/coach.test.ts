import {
  botOrder,
  finished,
  forkSteps,
  isRefusal,
  keyedStream,
  LocalBattle,
  replay,
  simulate,
  situationOf,
  standardSetup,
  writeBattleFile,
  type Fork,
  type Seat,
  type Typed,
} from '@sandtable/battle';
import { recordedBattles } from '@sandtable/battle/testing';
import { hasEngine, type EngineRuleset, type Policy } from '@sandtable/engine';
import {
  enemiesOf,
  moveInFormation,
  phoenixCommand,
  type Order,
  type PhoenixCommand,
} from '@sandtable/phoenix-command';
import { coach, dossierSteps, hint, judgeAnswer, reportSteps, type Coaching } from '@sandtable/review';
import { join } from 'node:path';
import { games } from '../rulesets';
import { commandWith, duelling, scratchFiles } from '../testing/run';

const sandtable = commandWith([...games, duelling]);
const file = scratchFiles();
const rulesets = games.map(({ ruleset }) => ruleset).filter(hasEngine);
const tacticalOf = (ruleset: EngineRuleset<any>) => ruleset.bots.find(({ name }) => name === 'tactical')!;
const setupOf = (ruleset: EngineRuleset<any>, id: string) =>
  standardSetup(
    ruleset,
    ruleset.scenarios.find((each) => each.id === id)!,
  );

function totalOf({ start, corrections, sides: { blue, red } }: Coaching): number {
  return start + corrections + (blue.luck - blue.errors) - (red.luck - red.errors);
}

/** A what-if of The Farmhouse, from where the Assault Team has one CP left in front of the house. */
class Assault extends LocalBattle<PhoenixCommand> {
  private static fork: Fork;

  constructor() {
    if (!Assault.fork) {
      const bot = tacticalOf(phoenixCommand);
      const { entries } = simulate(
        phoenixCommand,
        setupOf(phoenixCommand, 'farmhouse'),
        { blue: bot, red: bot },
        0,
      );
      Assault.fork = finished(forkSteps(phoenixCommand as EngineRuleset<any>, entries.slice(0, 9))) as Fork;
    }
    super(phoenixCommand, Assault.fork.setup as any, 'secret', Assault.fork.start);
  }

  get situation() {
    return situationOf(phoenixCommand, this.battle, 'blue');
  }

  by<Given extends Typed>(seat: Seat, order: Given): this {
    expect(this.give(seat, order)).toMatchObject({ status: 'accepted' });
    return this;
  }

  get rush(): Order {
    const { view } = this.situation;
    const unit = view.activation!.unit;
    const [goal] = view.table!.pieces.filter(({ id }) => id === enemiesOf(view, unit)[0]!.id);
    const moves = moveInFormation(view, unit, goal!.pose, 'doubleTime');
    return { type: 'Act', unit, actions: moves.map((move) => ({ ...move, kind: 'doubleTime' })) };
  }

  redsWatch(when: string): this {
    for (const { id, side } of this.battle.position.game.units)
      if (side === 'red') this.by('red', { type: 'SetStandingOrder', unit: id, when });
    return this;
  }

  concedes(): this {
    this.by('blue', { type: 'Concede' });
    for (const side of this.battle.unconfirmed) this.by(side, { type: 'ConfirmResult' });
    return this;
  }
}

describe('a rush into the open', () => {
  let battle: Assault;
  let coaching: Coaching;
  let rushedAt: number;
  const shares: number[] = [];
  beforeAll(() => {
    battle = new Assault().redsWatch('ask');
    rushedAt = battle.battle.seq + 1;
    battle.by('blue', battle.rush).concedes();
    coaching = coach(phoenixCommand, battle.entries, (share) => shares.push(share));
  });

  test('is the one mistake, with a reason and a legal better order', () => {
    expect(coaching.mistakes).toMatchObject([{ seq: rushedAt, side: 'blue', turn: 1, nth: 1 }]);
    const { cost, margin, sentence, better } = coaching.mistakes[0]!;
    expect(cost).toBeGreaterThan(Math.max(0.1, 2 * margin));
    expect(sentence).toMatch(/^Better to have Assault Team .+ than to have it double-time .+: .+\.$/);
    new Assault().by('blue', better[0]!);
    expect(coaching.sides.blue.accuracy).toBeLessThan(50);
  });

  test('adds up to the result, and its progress never goes back', () => {
    expect([coaching.result, totalOf(coaching)]).toEqual([0, expect.closeTo(0, 2)]);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  test("costs the same, with the same better order, whatever red's secret orders were", () => {
    const other = new Assault().redsWatch('never');
    other.by('blue', other.rush).concedes();
    expect(coach(phoenixCommand, other.entries).mistakes).toEqual(coaching.mistakes);
  });

  test('counts for nothing once it is taken back, and a correction is nobody’s luck or error', () => {
    const other = new Assault()
      .redsWatch('never')
      .by('umpire', { type: 'ClaimSeat', person: 'umpire', contribution: 'umpire' });
    const toSeq = other.battle.seq;
    other.by('blue', other.rush).by('blue', { type: 'TakeBack', toSeq });
    if (other.battle.request) other.by('red', { type: 'AnswerTakeBack', accept: true });
    const figure = other.battle.position.game.figures.find(({ side, fate }) => side === 'red' && !fate)!.id;
    other.by('umpire', { type: 'RemoveFigure', figure }).concedes();
    const corrected = coach(phoenixCommand, other.entries);
    expect(corrected).toMatchObject({
      mistakes: [],
      sides: { blue: { luck: 0, decisions: 0 }, red: { luck: 0 } },
    });
    expect(corrected.chances.map(({ seq }) => seq)).not.toContain(toSeq + 1);
    expect(corrected.corrections).toBeGreaterThan(0);
    expect(totalOf(corrected)).toBeCloseTo(0, 2);
  });

  test('is a puzzle that the better order solves, and neither the same order nor an illegal one', () => {
    const mistake = coaching.mistakes[0]!;
    const situation = situationOf(
      phoenixCommand,
      replay(phoenixCommand, battle.entries.slice(0, rushedAt - 1)),
      'blue',
    );
    const judged = (order: Typed) => judgeAnswer(phoenixCommand, situation, mistake, order as Order);
    const solved = judged(mistake.better[0]!);
    expect(solved).toMatchObject({ grade: 'asGood' });
    expect(!isRefusal(solved) && solved.answer - solved.played).toBeCloseTo(mistake.cost + mistake.margin, 2);
    expect(judged(mistake.played)).toMatchObject({ grade: 'noBetter' });
    expect(isRefusal(judged({ type: 'EndStrategicMovement' }))).toBe(true);
  });

  test('is printed by the command as JSON, and in the report', async () => {
    const path = file('rush.json', writeBattleFile(battle.entries));
    const [{ seq, side, cost, sentence, better }] = coaching.mistakes as [Coaching['mistakes'][number]];
    const card = ({ accuracy, errors, luck }: Coaching['sides']['blue']) => ({ accuracy, errors, luck });
    expect(JSON.parse((await sandtable('coach', path, '--json')).out)).toEqual({
      chances: coaching.chances,
      sides: { blue: card(coaching.sides.blue), red: card(coaching.sides.red) },
      mistakes: [{ seq, side, cost, sentence, better }],
    });
    const dossier = finished(dossierSteps(phoenixCommand, JSON.parse(writeBattleFile(battle.entries))));
    expect(finished(reportSteps({ ...dossier, coaching }, 'html')).text).toContain(sentence);
  });
});

test('a pulse that is thrown away costs the Staff Orders that it could have bought, even if the bots have no better idea', () => {
  const ruleset = rulesets.find(({ id }) => id === 'armour-battles')!;
  const local = new LocalBattle(ruleset, setupOf(ruleset, 'meeting-engagement'), 'even');
  const random = keyedStream('1', 'any');
  const situation = () => situationOf(ruleset, local.battle, local.battle.waitingFor[0]!);
  while (
    !situation().prompts.some(
      (prompt: any) => prompt.dice >= 3 && prompt.canRestock && prompt.staffOrders <= 3,
    )
  ) {
    const side = local.battle.waitingFor[0]!;
    local.give(side, botOrder(ruleset, local.battle, side, tacticalOf(ruleset), random)!);
  }
  const [side, before, fork] = [
    local.battle.waitingFor[0]!,
    situation(),
    finished(forkSteps(ruleset, local.entries)) as Fork,
  ];
  const battle = new LocalBattle(ruleset, fork.setup, 'secret', fork.start);
  for (const type of ['EndPulse', 'Concede']) expect(battle.give(side, { type }).status).toBe('accepted');
  const policy: Policy<any> = (view, prompts, whims) =>
    prompts.some(({ canRestock }) => canRestock)
      ? { type: 'EndPulse' }
      : ruleset.engine.policy(view, prompts, whims);
  const idle = { ...ruleset, engine: { ...ruleset.engine, policy, advise: policy, plans: () => [] } };
  const [mistake] = coach(idle, battle.entries).mistakes;
  expect(mistake).toMatchObject({
    better: [{ type: 'Restock' }, { type: 'EndPulse' }],
    sentence: expect.stringContaining('threw away'),
  });
  expect(judgeAnswer(idle, before, mistake!, mistake!.better[0]!)).toMatchObject({ grade: 'asGood' });
});

test.each([
  ['armour-battles', 'attack-and-defence'],
  ['phoenix-command', 'ambush'],
])('a hint in %s is legal, and the same wherever red has hidden', (id, scenario) => {
  const ruleset = rulesets.find((each) => each.id === id)!;
  const [one, other] = ['one', 'other'].map((hiding) => {
    const local = new LocalBattle(ruleset, setupOf(ruleset, scenario), 'secret');
    const random = { blue: keyedStream('1', 'blue'), red: keyedStream('1', hiding) };
    const isDue = () =>
      ruleset.moment(local.battle.position.game).turn > 0 && local.battle.waitingFor.includes('blue');
    while (!isDue()) {
      const side = local.battle.waitingFor[0]!;
      local.give(side, botOrder(ruleset, local.battle, side, tacticalOf(ruleset), random[side])!);
    }
    return {
      local,
      state: local.battle.position.game,
      hint: hint(ruleset, situationOf(ruleset, local.battle, 'blue')),
    };
  });
  expect(one!.state).not.toEqual(other!.state);
  expect(one!.hint).toEqual(other!.hint);
  expect(one!.local.give('blue', one!.hint.orders[0]!).status).toBe('accepted');
});

const tabletop = rulesets.flatMap((ruleset) =>
  recordedBattles(join(__dirname, '../../../../libs/domain', ruleset.id, 'fixtures'))
    .filter(([name]) => name.includes('tabletop'))
    .map(([name, battle]) => ({ name, ruleset, battle })),
);

test.each(tabletop)('$name has chances and luck, but no order is judged', ({ ruleset, battle }) => {
  const coaching = coach(ruleset, battle.entries);
  expect(coaching).toMatchObject({ mapped: false, mistakes: [], sides: { blue: { accuracy: null } } });
  expect(coaching.sides.blue.luck).not.toBe(0);
  expect(totalOf(coaching)).toBeCloseTo(coaching.result, 2);
});

test('the command gives the verdict in words, and adds it to a report if asked', async () => {
  const path = file('conceded.json', writeBattleFile(new Assault().concedes().entries));
  expect((await sandtable('coach', path)).out).toMatch(
    /^It was mostly the concession. First Squad began with a chance of [^]*No order was clearly a mistake/,
  );
  expect((await sandtable('report', path, '--format', 'md', '--coach')).out).toContain('## The coach');
});

test('a game with no engine is refused', async () => {
  const { ruleset } = duelling;
  const bot = ruleset.bots[0]!;
  const { entries } = simulate(
    ruleset,
    standardSetup(ruleset, ruleset.scenarios[0]!),
    { blue: bot, red: bot },
    1,
  );
  expect(await sandtable('coach', file('duel.json', writeBattleFile(entries)))).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining('has no coach'),
  });
});
