import type { Viewer } from '../contract/seats';
import { duel, type Duel } from '../testing';
import type { Ruleset } from '../contract/ruleset';
import { aim, concede, dice, Duelling, SECRET, shoot } from '../testing/duelling';
import { timelineOf } from './timeline';
import { clearanceOf, viewOf } from './view';

function everythingFor(viewer: Viewer, { ruleset, battle, entries }: Duelling): string {
  const told = [viewOf(ruleset, battle, viewer), timelineOf(ruleset, entries, viewer)];
  return JSON.stringify(told, (key, value) => (key === 'hash' ? undefined : value));
}

describe('a secret order', () => {
  const decide: Ruleset<Duel>['decide'] = (_state, side, _order, { dice }) => {
    dice.roll({ side, purpose: 'Secret', die: 'd6', count: 1, secret: true });
    return [
      { type: 'Aimed', side },
      { type: 'Aimed', side },
    ];
  };
  const [one, other] = [new Duelling().by('blue', aim), new Duelling({ rules: { decide } }).by('blue', aim)];

  test.each(['red', 'spectator'] as const)('looks the same to %s whatever it was', (viewer) => {
    expect(everythingFor(viewer, one)).toBe(everythingFor(viewer, other));
    expect(timelineOf(duel, one.entries, viewer)[3]).toMatchObject({ seq: 4, seat: 'blue', events: [] });
  });

  test.each(['blue', 'umpire'] as const)('is known to %s', (viewer) => {
    expect([one, other].map(({ battle }) => viewOf(duel, battle, viewer).game.aim)).toEqual([1, 2]);
    expect(timelineOf(duel, one.entries, viewer)[3]?.events).toMatchObject([{ sentence: 'Blue: Aimed.' }]);
  });

  test('is open to all once the battle has closed', () => {
    const local = new Duelling().by('blue', aim);
    expect(clearanceOf(local.battle, 'spectator')).toBe('spectator');
    const viewer = clearanceOf(local.by('red', concede).battle, 'spectator');
    expect(viewOf(duel, local.at(4), viewer).game.aim).toBe(1);
  });
});

test("no viewer of a live battle gets its secret, a salt, the setup or a person's id", () => {
  const local = new Duelling().by('umpire', { type: 'ClaimSeat', person: 'guest-7', contribution: '' });
  const told = everythingFor('umpire', local.by('blue', shoot));
  for (const hidden of [SECRET, local.entries[4]!.salt, 'hitsToWin', 'guest-7'])
    expect(told).not.toContain(hidden);
});

test('a question and its prompt go only to the side that is asked', () => {
  const local = new Duelling({ dice: 'typed' });
  local.give('blue', shoot, [dice(6, 6)]);
  const viewers = ['blue', 'red', 'spectator', 'umpire'] as const;
  expect(viewers.filter((viewer) => everythingFor(viewer, local).includes('Save'))).toEqual([
    'red',
    'umpire',
  ]);
  expect(viewOf(duel, local.battle, 'spectator')).toMatchObject({ prompts: [], waitingFor: ['red'] });
  expect(timelineOf(duel, local.entries, 'spectator')[3]?.declared).toBe(true);
});

test('a page of the timeline from a snapshot reads as it does in the whole', () => {
  const local = new Duelling().by('blue', aim, shoot).by('red', shoot, concede);
  const page = timelineOf(duel, local.entries.slice(5), 'red', { battle: local.at(5) });
  expect(page).toEqual(timelineOf(duel, local.entries, 'red').slice(5));
  expect(page.flatMap(({ events }) => events.map(({ sentence }) => sentence))).toEqual([
    'Red: Shot.',
    'Victory for Blue. Red conceded.',
    'The log is closed, and its dice can now be checked.',
  ]);
});
