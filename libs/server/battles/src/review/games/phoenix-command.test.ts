import { finished, replaySteps, rerollOf, type Ruleset, type Setup } from '@sandtable/battle';
import { scriptedDice } from '@sandtable/battle/testing';
import { phoenixCommand } from '@sandtable/phoenix-command';
import { dossierSteps, groupTimeline, Replay, reportSteps, reviewOf } from '@sandtable/review';
import { TypedBattle, values } from '../testing/typed-battle';

const ruleset = phoenixCommand as Ruleset;
const team = (name: string, y: number, commandPoints: number, men: string[]) => ({
  ...{ id: name.toLowerCase(), name, grade: 'line', weapons: ['m16'], commandRating: 4, commandPoints },
  standingOrder: { when: 'never' },
  figures: men.map((man, place) => ({ id: man.toLowerCase(), name: man, at: { x: 20 + place, y } })),
});
const scenario = {
  ...{
    ruleset: ruleset.id,
    id: 'worked',
    name: 'Worked',
    turns: 1,
    strategicMove: 0,
    map: { width: 40, depth: 40, terrain: [] },
  },
  sides: {
    blue: { name: 'Blue', edge: 'south', units: [team('Alpha', 30, 3, ['Ann', 'Bea'])] },
    red: { name: 'Red', edge: 'north', units: [team('Zulu', 18, 0, ['Vic', 'Wes', 'Xan', 'Yul', 'Zed'])] },
  },
};

/** One turn. Ann fires once at Zed and Bea once at Yul, each hitting on 0 to 5; then Ann walks 2 inches. */
function workedBattle(table: Setup['table']) {
  const battle = new TypedBattle(ruleset, scenario, table);
  const shot = (figure: string, target: string) => ({ figure, kind: 'disciplinedFire', targets: [target] });
  const act = (actions: object[], ...dice: number[][]) =>
    battle.order('blue', { type: 'Act', unit: 'alpha', actions }, ...dice);
  battle.order('blue', { type: 'Deploy' }).order('red', { type: 'Deploy' });
  // Zed is hit in the head. Yul is hit in the arm, and stays on his feet.
  act([shot('ann', 'zed'), shot('bea', 'yul')], [0], [9], [5], [4], [7]);
  act([{ figure: 'ann', kind: 'move', ...(table === 'mapped' && { path: [{ x: 2000, y: 2800 }] }) }]);
  if (table === 'real') battle.order('blue', { type: 'ConfirmAction' });
  battle
    .order('blue', { type: 'EndActivation', unit: 'alpha' })
    .order('red', { type: 'Accumulate', unit: 'zulu' });
  return battle.entries;
}

test('dice that were only counted serve luck and the coach as their faces would', () => {
  function volley(...dice: Parameters<TypedBattle['order']>[2][]) {
    const actions = ['ann', 'bea'].map((figure) => ({
      figure,
      kind: 'disciplinedFire',
      targets: ['zed', 'zed'],
    }));
    return new TypedBattle(ruleset, scenario, 'real')
      .order('blue', { type: 'Deploy' })
      .order('red', { type: 'Deploy' })
      .order('blue', { type: 'Act', unit: 'alpha', actions }, ...dice).entries;
  }
  const entries = volley({ counts: [1] }, [9]);
  const { luck, exchanges } = reviewOf(ruleset, entries);
  const byFaces = reviewOf(ruleset, volley([7, 8, 9, 0], [9]));
  expect(luck.blue).toEqual(byFaces.luck.blue);
  expect(exchanges).toMatchObject([{ shots: 4, hits: 1, expectedHits: 2.4, kills: 1 }]);
  expect(reviewOf(ruleset, volley({ counts: [3] }, { counts: [2] })).luck.blue).toMatchObject({
    dice: 7,
    actual: 5,
    expected: 3.3,
  });

  const [before, last] = [...replaySteps(ruleset, entries)].slice(-2);
  const reroll = rerollOf(ruleset, before!.battle, last!.entry);
  expect(reroll?.play(scriptedDice([9, 9, 9, 9, 0]), 'blue')).toEqual(last!.battle.position.game);
});

describe.each(['mapped', 'real'] as const)('one turn on a %s table', (table) => {
  const entries = workedBattle(table);
  const review = reviewOf(ruleset, entries);
  const isMapped = table === 'mapped';

  test('strength, morale and command', () => {
    expect(values(review.strength)).toEqual(['2:5', '2:4', '2:4']);
    expect(values(review.morale)).toEqual(['2:5', '2:3', '2:3']);
    expect(review.resources).toMatchObject([
      { side: 'blue', opening: 3, gained: 0, spent: 2, wasted: 1, left: 0 },
      { side: 'red', opening: 0, gained: 1, spent: 0, wasted: 0, left: 1 },
    ]);
    expect(review.missedChances).toMatchObject([
      { amount: 1, sentence: 'Alpha ended its activation with 1 CP unspent.' },
    ]);
  });

  test('the move, the shots and the loss', () => {
    expect(review.trails).toMatchObject(isMapped ? [{ piece: 'ann', distance: 200 }] : []);
    expect(review.attacks).toMatchObject([
      { by: 'ann', target: 'zed', manner: 'fire', effect: 'incapacitated' },
      { by: 'bea', target: 'yul', manner: 'fire', effect: 'a light wound' },
    ]);
    // A critical wound is 1 and a light wound two thirds.
    expect(review.exchanges).toEqual([
      {
        side: 'blue',
        by: 'alpha',
        target: 'zulu',
        attacks: 2,
        shots: 2,
        hits: 2,
        expectedHits: 1.2,
        harm: 1.667,
        kills: 1,
      },
    ]);
    expect(review.losses).toMatchObject([
      { at: isMapped ? { x: 2400, y: 1800 } : null, sentence: 'Zed was incapacitated by Ann.' },
    ]);
    expect(review.forces.filter(({ kills }) => kills > 0).map(({ id }) => id)).toEqual(['alpha', 'ann']);
    expect(review.incidents).toMatchObject([{ kind: 'shaken', piece: 'yul', words: 'Shaken' }]);
  });

  test('luck, in which a wound counts by its severity and a knockout counts against its roller', () => {
    // Of ten locations, three graze, four wound lightly and three critically: two thirds on average.
    expect(review.luck.blue).toMatchObject({
      dice: 4,
      actual: 3.667,
      expected: expect.closeTo(2 * 0.6 + 2 * (2 / 3)),
    });
    // He stays up on 3 to 9: three faces are worse, and seven are the same.
    expect(review.luck.red).toMatchObject({ dice: 1, actual: 1, expected: 0.7, percentile: 65 });
  });

  test('the turning point', () => {
    expect(review.turningPoints).toMatchObject([
      {
        side: 'blue',
        sentence: expect.stringContaining('Alpha incapacitated Zed of Zulu after taking aim'),
      },
    ]);
  });

  test("the timeline goes by activation, and a figure's story is his own", () => {
    const replay = Replay.of(ruleset, entries);
    const parts = (unit?: string) =>
      groupTimeline(ruleset, replay.told(), replay.castAt(replay.length), { unit }).flatMap(
        (turn) => turn.parts,
      );
    expect(parts().map(({ title, side }) => [title, side])).toEqual([
      [null, null],
      [null, null],
      ['Activation: Alpha', 'blue'],
      ['Waiting', null],
    ]);
    const story = (unit: string) =>
      parts(unit).flatMap(({ rows }) => rows.flatMap(({ events }) => events.map(({ event }) => event.type)));
    expect(story('yul')).toEqual(['ShotsFired', 'HitResolved', 'KnockoutRolled', 'MoraleChanged']);
    expect(story('zulu').filter((type) => type === 'ShotsFired')).toHaveLength(2);
  });
});

function deployed(blue: object, red: object): TypedBattle {
  const sides = {
    blue: { ...scenario.sides.blue, units: [blue] },
    red: { ...scenario.sides.red, units: [red] },
  };
  return new TypedBattle(ruleset, { ...scenario, sides }, 'mapped')
    .order('blue', { type: 'Deploy' })
    .order('red', { type: 'Deploy' });
}

test('CP that an interrupt takes away are wasted, but are no missed chance', () => {
  const watchful = { ...team('Zulu', 18, 0, ['Zed']), prepared: true, standingOrder: { when: 'ask' } };
  const battle = deployed(team('Alpha', 30, 3, ['Ann', 'Bea']), watchful);
  battle.order('blue', {
    type: 'Act',
    unit: 'alpha',
    actions: [{ figure: 'ann', kind: 'move', path: [{ x: 2000, y: 2800 }] }],
  });
  const actions = [{ figure: 'zed', kind: 'disciplinedFire', targets: ['ann'] }];
  battle.order('red', { type: 'Interrupt', unit: 'zulu', actions }, [0], [9]);
  expect(reviewOf(ruleset, battle.entries)).toMatchObject({
    resources: [
      { opening: 3, spent: 1, wasted: 2 },
      { opening: 1, spent: 1, wasted: 0 },
    ],
    losses: [{ sentence: 'Ann was incapacitated by reaction fire from Zed.' }],
    missedChances: [],
  });
});

test("a grenade among friends is a loss, and nobody's kill", () => {
  const alpha = { ...team('Alpha', 30, 1, ['Ann', 'Bea']), weapons: ['grenade'] };
  alpha.figures[1]!.at.x = 26;
  const battle = deployed(alpha, team('Zulu', 2, 0, ['Zed']));
  battle.order(
    'blue',
    { type: 'Act', unit: 'alpha', actions: [{ figure: 'ann', kind: 'throw', at: { x: 2600, y: 2950 } }] },
    [0],
  );
  const { losses, attacks, exchanges, forces } = reviewOf(ruleset, battle.entries);
  expect(losses[0]!.sentence).toBe('Bea was incapacitated by friendly fire from Ann.');
  expect(attacks).toMatchObject([{ target: null, hits: 1, kills: 0 }]);
  expect(exchanges).toMatchObject([{ by: 'alpha', target: 'alpha', kills: 1 }]);
  expect(forces.filter(({ kills }) => kills > 0)).toEqual([]);
});

describe('a squad whose leader falls, and is replaced from its second team', () => {
  const units = [team('Alpha', 30, 4, ['Ann', 'Amy']), team('Bravo', 31, 0, ['Bea', 'Bob'])];
  const blue = {
    ...scenario.sides.blue,
    formations: [{ id: 'squad', name: 'First Squad', echelon: 'squad', consolidated: true }],
    units: units.map((unit) => ({ ...unit, parent: 'squad' })),
  };
  const red = { ...scenario.sides.red, units: [team('Zulu', 18, 1, ['Vic', 'Wes', 'Xan', 'Yul', 'Zed'])] };
  const shot = (figure: string, target: string) => [{ figure, kind: 'disciplinedFire', targets: [target] }];
  const { entries } = new TypedBattle(ruleset, { ...scenario, turns: 2, sides: { blue, red } }, 'mapped')
    .order('blue', { type: 'Deploy' })
    .order('red', { type: 'Deploy' })
    .order('blue', { type: 'Act', unit: 'alpha', actions: shot('bob', 'zed') }, [0], [9])
    .order('blue', { type: 'EndActivation', unit: 'alpha' })
    .order('red', { type: 'Act', unit: 'zulu', actions: shot('vic', 'ann') }, [0], [9])
    .order('blue', { type: 'Brevet', unit: 'alpha', figure: 'bob' });
  const replay = Replay.of(ruleset, entries);
  const cast = replay.castAt(replay.length);
  const storyOf = (unit: string) =>
    groupTimeline(ruleset, replay.told(), cast, { unit, kinds: ['loss', 'fire'] })
      .flatMap(({ parts }) => parts.flatMap(({ rows }) => rows.flatMap(({ events }) => events)))
      .flatMap(({ event }: any) =>
        event.type === 'ShotsFired' ? [`${event.figure} at ${event.target}`] : [],
      );

  test('his kill stays with the team that he was in', () => {
    const { forces, exchanges, losses } = reviewOf(ruleset, entries);
    expect(cast.unit('bob')).toBe('alpha');
    expect(
      forces
        .filter(({ kills }) => kills > 0)
        .map(({ id }) => id)
        .sort(),
    ).toEqual(['bob', 'bravo', 'vic', 'zulu']);
    expect(exchanges.map(({ by, target }) => `${by} ${target}`).sort()).toEqual(['bravo zulu', 'zulu alpha']);
    expect(losses).toMatchObject([
      { unit: 'zulu', byUnit: 'bravo' },
      { unit: 'alpha', byUnit: 'zulu' },
    ]);
  });

  test('the report says who changed teams', () => {
    const report = finished(
      reportSteps(finished(dossierSteps(ruleset, { entries, annex: {} } as any)), 'md'),
    ).text;
    expect(report).toMatch(/Alpha +\| Two figures +\| 2 left \(1 joined it\)/);
    expect(report).toMatch(/Bravo +\| Two figures +\| 1 left \(1 transferred out\)/);
  });

  test('the squad and each team can be followed', () => {
    expect(cast.formations).toEqual([{ id: 'squad', side: 'blue', name: 'First Squad' }]);
    expect(storyOf('squad')).toEqual(['bob at zed', 'vic at ann']);
    expect(storyOf('bravo')).toEqual(['bob at zed']);
  });
});
