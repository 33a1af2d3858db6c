import { replay, setupOf, verify } from '@sandtable/battle';
import { recordedBattles, rehashed } from '@sandtable/battle/testing';
import { join } from 'node:path';
import { armourBattles } from './ruleset';

const recorded = recordedBattles(join(__dirname, '../fixtures'));

test('every shipped scenario has a recorded battle', () => {
  const played = recorded.map(([, { entries }]) => setupOf(entries[0]!).scenario.id);
  expect(played).toEqual(expect.arrayContaining(armourBattles.scenarios.map(({ id }) => id)));
});

test.each(recorded)('%s replays to its result, and verifies', (_, { entries }) => {
  const { over, ...result } = armourBattles.outcome(replay(armourBattles, entries).position.game);
  expect(over).toBe(true);
  expect(entries.at(-1)!.events[0]).toMatchObject({ type: 'Closed', result });
  expect(verify([armourBattles], entries)).toMatchObject({ ok: true });
});

describe('a battle under earlier rules, whose events are taken on trust', () => {
  function verifiedWith(change: (move: any) => unknown) {
    const entries = structuredClone(new Map(recorded).get('meeting-engagement.json')!.entries);
    change(entries.flatMap(({ events }) => events).find(({ type }) => type === 'UnitMoved'));
    return verify([{ ...armourBattles, version: armourBattles.version + 1 }], rehashed(entries));
  }

  test('verifies in part', () => {
    expect(verifiedWith(() => undefined)).toMatchObject({ ok: true, decisionsChecked: false });
  });

  test.each<[string, (move: any) => unknown]>([
    ['There is no unit', (move) => (move.unit = 'nobody')],
    ['an impossible number', (move) => (move.distance = 2 ** 31)],
  ])('is refused if no review could be made of it: %s', (words, change) => {
    expect(verifiedWith(change)).toMatchObject({ ok: false, message: expect.stringContaining(words) });
  });
});
