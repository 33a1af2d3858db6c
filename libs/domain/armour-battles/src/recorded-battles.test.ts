import { replay, setupOf, verify } from '@sandtable/battle';
import { recordedBattles } from '@sandtable/battle/testing';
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
