import { promptsOf } from '../audience/prompts';
import { timelineOf } from '../audience/timeline';
import type { Matter } from '../contract/away-orders';
import type { Viewer } from '../contract/seats';
import { forkSteps } from '../files/fork';
import { prepareSetup, type SetupRequest } from '../files/setup';
import { verify } from '../files/verify';
import { finished } from '../support/steps';
import { duel, type Duel } from '../testing/duel';
import { aim, concede, Duelling, refusalOf, shoot, takeBack } from '../testing/duelling';
import { rerollOf } from './other-dice';

const awayOrders: Matter<Duel>[] = [
  {
    id: 'aiming',
    name: 'Aiming',
    choices: [
      { id: 'aim', name: 'Aim', effect: 'Aims while it can.', answers: () => [{ type: 'Aim' }] },
      { id: 'shoot', name: 'Shoot', effect: 'Shoots back.', answers: () => [{ type: 'Shoot' }] },
    ],
  },
];
const overDays = () => new Duelling({ rules: { awayOrders }, correspondence: true });
const choose = (choice: string, matter = 'aiming') => ({ type: 'SetAwayOrder', matter, choice });
const lastTold = ({ ruleset, entries }: Duelling, viewer: Viewer) =>
  timelineOf(ruleset, entries, viewer)
    .at(-1)!
    .events.map(({ event }) => event.type);

test('away orders answer for the absent side until they have no legal answer, and never for the mover', () => {
  const battle = overDays().by('blue', shoot);
  expect([battle.game.aim, battle.battle.waitingFor]).toEqual([2, ['red']]);
  battle.by('blue', choose('ask')).by('red', shoot);
  expect([battle.game.aim, battle.battle.waitingFor]).toEqual([0, ['blue']]);
});

test('they can hand the decision straight back, in a log that verifies and can be rerolled', () => {
  const battle = overDays().by('red', choose('shoot'));
  const before = battle.battle;
  battle.by('blue', shoot);
  expect([battle.game.shots, battle.battle.waitingFor]).toEqual([2, ['blue']]);
  expect(rerollOf(battle.ruleset, before, battle.entries.at(-1)!)?.rollers).toEqual(['blue', 'red']);
  expect(verify([battle.ruleset], battle.by('blue', concede).entries)).toMatchObject({ ok: true });
});

test('a decision that has come to a player stays theirs, whatever order the opponent slips in', () => {
  const rules = {
    awayOrders,
    decide: (...given: Parameters<typeof duel.decide>) =>
      given[2].type === 'Aim' ? [] : duel.decide(...given),
  };
  const battle = new Duelling({ rules, correspondence: true }).by('blue', choose('shoot')).by('red', aim);
  expect([battle.game.shots, battle.battle.waitingFor]).toEqual([0, ['blue']]);
});

test('only their own side learns of them', () => {
  const battle = overDays().by('red', choose('shoot'));
  expect([lastTold(battle, 'red'), lastTold(battle, 'blue')]).toEqual([['AwayOrderSet'], []]);
  battle.by('blue', shoot);
  expect(lastTold(battle, 'red')).toEqual(['Shot', 'AwayOrderFollowed', 'Shot']);
  expect(lastTold(battle, 'spectator')).toEqual(['Shot', 'Shot']);
});

test('a take-back leaves them as they are', () => {
  const battle = overDays().by('blue', aim).by('red', choose('shoot')).by('blue', takeBack());
  expect(promptsOf(battle.ruleset, battle.battle)).toContainEqual(
    expect.objectContaining({ seat: 'red', matters: [expect.objectContaining({ chosen: 'shoot' })] }),
  );
});

test('an ordinary battle has none, and nor has a what-if', () => {
  const battle = new Duelling({ rules: { awayOrders } }).by('blue', shoot);
  expect(battle.game.aim).toBe(0);
  expect(refusalOf(battle.give('red', choose('aim')))?.code).toBe('not-correspondence');
  expect(finished(forkSteps(duel, overDays().by('blue', shoot).entries))).not.toHaveProperty(
    'setup.correspondence',
  );
});

test('an unknown matter or choice is refused with those that there are', () => {
  expect(
    [choose('aim', 'toString'), choose('run')].map(
      (order) => refusalOf(overDays().give('red', order))?.message,
    ),
  ).toEqual(['The matter must be aiming.', 'The choice for aiming must be aim, shoot or ask.']);
});

test('correspondence brings a clock in days unless one is chosen, and needs the server to measure and roll', () => {
  const prepared = (request: Partial<SetupRequest>) =>
    prepareSetup([duel], { scenario: { id: 'dawn' }, correspondence: true, ...request });
  expect(prepared({})).toMatchObject({ setup: { clock: { seconds: 604_800, increment: 86_400 } } });
  expect(prepared({ clock: { seconds: 60, increment: 0 } })).toMatchObject({
    setup: { clock: { seconds: 60 } },
  });
  for (const request of [{ table: 'real' }, { dice: 'typed' }] as const)
    expect(prepared(request)).toMatchObject({ ok: false, problems: [{ path: ['correspondence'] }] });
});
