import {
  LocalBattle,
  promptsOf,
  standardSetup,
  timelineOf,
  verify,
  type Reply,
  type Side,
} from '@sandtable/battle';
import { unitOf } from '../rules/forces';
import { armourBattles } from '../ruleset';
import { orderSchema, type OrderInput } from '../schemas/orders';
import { scenarioFor, tank, times, type Position } from '../testing/skirmish';

/** No map, no positions, and every die typed in. Blue is about to give orders with a chain of five 5s. */
function realTable(more: Partial<Position> = {}) {
  const position = {
    blue: [tank('a', 'm4-76', [1, 1]), tank('b', 'm4-75', [1, 1])],
    red: [tank('x', 'panzer-iv', [1, 1])],
    ...more,
  };
  const scenario = scenarioFor({ ...position, scenario: { map: undefined, ...more.scenario } });
  scenario.sides.blue.staffOrders = more.batteries ? 1 : 0;
  const setup = { ...standardSetup(armourBattles, scenario), table: 'real' as const, dice: 'typed' as const };
  expect(armourBattles.checkSetup(setup)).toEqual([]);
  const local = new LocalBattle(armourBattles, setup, 'secret');

  const accept = (side: Side, order: object, answers: Reply[][] = []) =>
    expect(
      local.give(
        side,
        order as any,
        answers.map((replies) => ({ replies })),
      ),
    ).toMatchObject({ status: 'accepted' });
  const told = () => timelineOf(armourBattles, local.entries, 'spectator').at(-1)!.events;
  const table = {
    local,
    order: (side: Side, order: OrderInput, ...answers: Reply[][]) =>
      accept(side, orderSchema.parse(order), answers),
    answer: (side: Side, ...replies: Reply[]) => accept(side, { type: 'Answer', replies }),
    roll: (side: Side, faces: number[]) => table.answer(side, ...dice(faces)),
    question: () => local.battle.position.suspended!.question,
    unit: (id: string) => unitOf(local.battle.position.game, id),
    story: () => told().map(({ sentence }) => sentence),
    instructions: () => told().flatMap(({ instruction }) => instruction ?? []),
    prompts: () =>
      promptsOf(armourBattles, local.battle).map(
        ({ seat, type, required }) => `${seat} ${required ? 'must' : 'may'} ${type}`,
      ),
  };
  table.order('red', { type: 'Deploy' });
  table.order('blue', { type: 'Deploy' }, dice(times(5, 5)));
  table.roll('red', times(5, 2));
  return table;
}

const dice = (faces: number[]): Reply[] => [{ field: 'dice', faces }];

test('a shot and its Reaction Check come to the same from counts as from faces', () => {
  function shot(hits: Reply[], reaction: Reply[]) {
    const table = realTable();
    table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
    table.order('blue', { type: 'Move', unit: 'a' });
    table.order('red', { type: 'OpportunityFire', unit: 'x' }, [], hits);
    table.answer('blue', ...reaction);
    table.roll('blue', [3]);
    return [table.story(), table.unit('a')];
  }
  const counts = (...given: number[]): Reply[] => [{ field: 'dice', counts: given }];
  const counted = shot(counts(3, 2), counts(2, 1));
  expect(counted).toEqual(shot(dice([6, 6, 4, ...times(5, 1)]), dice([6, 5, ...times(4, 1)])));
  expect(counted[1]).toMatchObject({ disruption: 1, suppressed: true });
});

test('a side that calls a reaction is waited for, until it reacts or lets play go on', () => {
  const table = realTable();
  const { local } = table;
  table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
  table.order('blue', { type: 'Move', unit: 'a' });
  expect(local.give('blue', { type: 'CallReaction' })).toMatchObject({
    refusal: { code: 'already-awaited' },
  });
  local.give('red', { type: 'CallReaction' });
  expect(local.battle.waitingFor).toEqual(['red']);
  expect(table.prompts()).not.toContain('blue must ConfirmPrompt');
  expect(local.give('blue', { type: 'Confirm' })).toMatchObject({ refusal: { code: 'reaction-under-way' } });
  local.give('red', { type: 'WithdrawReaction' });
  expect(local.battle.waitingFor).toEqual(['blue']);
  local.give('red', { type: 'CallReaction' });
  table.order('red', { type: 'OpportunityFire', unit: 'x' }, [], dice(times(8, 1)));
  expect(local.battle).toMatchObject({ reacting: null, waitingFor: ['blue'] });
  local.give('red', { type: 'Concede' });
  expect(verify([armourBattles], local.entries)).toMatchObject({ ok: true });
});

test('a move, an opportunity shot and a rally, from declared measurements and typed dice', () => {
  const table = realTable();
  const { local } = table;

  table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
  table.order('blue', { type: 'Move', unit: 'a' });
  expect(table.instructions()).toEqual(['Move A up to 11 inches.']);
  expect(table.prompts()).toEqual(
    expect.arrayContaining(['blue must ConfirmPrompt', 'red may OpportunityPrompt']),
  );

  const shot = orderSchema.parse({ type: 'OpportunityFire', unit: 'x' });
  const stored = local.entries.length;
  expect(local.give('red', shot)).toMatchObject({ status: 'question', question: { title: 'X fires at A' } });
  const measured = [
    { field: 'band', choices: ['short'] },
    { field: 'inCover', yes: true },
  ];
  expect(local.give('red', shot, [{ replies: measured }])).toMatchObject({
    question: { fields: [{ label: '8 dice, 3 or more' }] },
  });
  expect(local.entries).toHaveLength(stored);

  table.order('red', shot, measured, dice([6, 3, 3, 1, 1, 1, 1, 2]));
  expect(table.question()).toMatchObject({ seat: 'blue', title: 'Reaction Check', fields: [{ count: 7 }] });
  table.roll('blue', [4, ...times(6, 1)]);
  table.roll('blue', [3]);
  expect(table.story()).toEqual(
    expect.arrayContaining(['A takes 2 Disruption Points and is suppressed.', 'A is forced back 9 inches.']),
  );
  expect(table.instructions()).toEqual([
    'Mark A with 2 Disruption Points and a suppression marker. Its move ends where it was hit.',
    'A must fall back 9 inches, straight away from X, keeping its facing.',
  ]);

  table.order('blue', { type: 'RemoveSuppression', unit: 'a' });
  table.order('blue', { type: 'EndPulse' });
  table.order('red', { type: 'EndPulse' });
  table.roll('blue', times(5, 5));
  table.roll('red', times(5, 2));

  const situation = [
    { field: 'toEnemy', choices: ['1200'] },
    { field: 'seesEnemy', yes: false },
  ];
  table.order(
    'blue',
    { type: 'Rally', leader: 'b' },
    [{ field: 'near', choices: ['a'] }],
    situation,
    dice([5, 5, 4, 4, 1]),
  );
  table.roll('red', [4, 1]);
  expect(table.unit('a')).toMatchObject({ disruption: 1, stoodDown: true });
  expect(JSON.stringify(local.entries.slice(1))).not.toMatch(/"x":/);

  local.give('red', { type: 'Concede' });
  expect(verify([armourBattles], local.entries)).toMatchObject({ ok: true, serverDice: 0, declaredDice: 44 });
});

test.each([
  ['is suppressed', 'm4-76', [], [times(6, 4)]],
  ['breaks off', 'm5', [{ type: 'Defend', breakOff: true }], [[2], times(6, 6)]],
] as const)('a mover that %s is open to no more fire', (_, type, defence, rolls) => {
  const table = realTable({
    blue: [tank('a', type, [1, 1])],
    red: ['x', 'y'].map((id) => tank(id, 'panzer-iv', [1, 1])),
  });
  table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
  table.order('blue', { type: 'Move', unit: 'a' });
  table.order('red', { type: 'OpportunityFire', unit: 'x' }, [], dice([6, ...times(7, 1)]));
  for (const order of defence) table.order('blue', order, dice([...rolls[0]]));
  table.roll('blue', [...rolls.at(-1)!]);
  expect(table.prompts().join()).not.toMatch(/Opportunity|Confirm/);
});

test('a unit pivots, and then moves', () => {
  const table = realTable();
  table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
  table.order('blue', { type: 'Move', unit: 'a', pivot: true });
  expect(table.instructions()).toEqual(['Pivot A on the spot.']);
  table.order('blue', { type: 'Confirm' });
  table.order('blue', { type: 'Move', unit: 'a' });
  expect(table.instructions()).toEqual(['Move A up to 11 inches.']);
});

test('a move stays open until its owner confirms it', () => {
  const table = realTable();
  table.order('blue', { type: 'Activate', leader: 'a' }, dice([5]));
  table.order('blue', { type: 'Move', unit: 'a' });
  table.order('blue', { type: 'Confirm' });
  expect(table.local.give('red', orderSchema.parse({ type: 'OpportunityFire', unit: 'x' }))).toMatchObject({
    status: 'refused',
  });
});

/** Blue's barrage has landed on target, and it is about to be asked who is under it. */
function barrageOnHidden() {
  const table = realTable({
    red: [tank('x', 'panzer-iv', [1, 1], { hidden: true })],
    batteries: { blue: ['guns'] },
  });
  table.order('blue', { type: 'CallMission', battery: 'guns', kind: 'artillery' }, dice(times(4, 4)));
  table.roll('red', times(3, 1));
  table.roll('blue', [6]);
  return table;
}

test('the owner of hidden units says who is under a barrage, and who has been spotted', () => {
  const table = barrageOnHidden();
  expect(table.question()).toMatchObject({
    seat: 'blue',
    fields: [{ options: [{ value: 'a' }, { value: 'b' }] }],
  });
  table.answer('blue');
  expect(table.question()).toMatchObject({ seat: 'red', fields: [{ options: [{ value: 'x' }] }] });
  table.answer('red');
  table.order('red', { type: 'DeclareSpotted', unit: 'x' });
  expect(table.story()).toEqual(['X is spotted.']);
});

test('the players say who holds an objective', () => {
  const table = realTable({
    scenario: { turnLimit: 1, objectives: [{ id: 'farm', name: 'The farm', worth: 2 }] },
  });
  table.order('blue', { type: 'EndPulse' });
  table.order('red', { type: 'EndPulse' }, [{ field: 'holder:farm', choices: ['blue'] }]);
  expect(table.local.battle).toMatchObject({ phase: 'decided', result: { winner: 'blue' } });
});

test('the caller hears where the marker drifts before he says who is under it', () => {
  const table = realTable({ batteries: { blue: ['guns'] } });
  table.order('blue', { type: 'CallMission', battery: 'guns', kind: 'artillery' }, dice(times(4, 4)));
  table.roll('red', times(3, 1));
  // A miss, by 2 + 3 inches, due south: to the right of a player at the west edge.
  for (const faces of [[1], [2], [4, 1]]) table.roll('blue', faces);
  expect(table.question().title).toBe('guns fires for effect');
  expect(table.question().story!.flatMap(({ instruction }) => instruction ?? [])).toEqual([
    "Move the Impact Marker 5 inches toward 3 o'clock (90°), as seen from the table edge of Blue.",
  ]);
});

test("a hidden unit's owner rolls for it in secret, unless the same barrage has driven an enemy into sight of it", () => {
  for (const isSpotted of [false, true]) {
    const table = barrageOnHidden();
    table.answer('blue', { field: 'under:guns', choices: ['a'] });
    table.answer('red', { field: 'under:guns', choices: ['x'] });
    for (const faces of [[6, 1, 1, 1], times(6, 1), [2]]) table.roll('blue', faces);
    expect(table.question()).toMatchObject({ seat: 'red', title: 'Has X been spotted?', secret: true });
    expect(table.question().story!.map(({ instruction }) => instruction)).toContain(
      'A must fall back 8 inches, toward its own table edge, keeping its facing.',
    );
    table.answer('red', { field: 'spotted:x', yes: isSpotted });
    expect(table.question()).toMatchObject({ seat: isSpotted ? 'blue' : 'red', title: 'Artillery fire' });
  }
});

test('nobody is asked about objectives once an army has collapsed', () => {
  const table = realTable({ scenario: { objectives: [{ id: 'farm', name: 'The farm', worth: 2 }] } });
  table.order('blue', { type: 'Activate', leader: 'a', moves: 0 });
  table.order('blue', { type: 'Fire', unit: 'a', target: 'x' }, []);
  table.order('blue', { type: 'Confirm' }, dice(times(8, 4)));
  table.roll('red', times(5, 1));
  table.roll('red', [1]);
  expect(table.instructions()).toEqual(['Take X off the table.']);
  table.order('blue', { type: 'EndActivation' });
  table.order('blue', { type: 'EndPulse' });
  table.order('red', { type: 'EndPulse' });
  expect(table.local.battle.result).toMatchObject({ winner: 'blue', scores: { blue: 100, red: 0 } });
});
