import { setupOf, writeBattleFile, type Entry } from '@sandtable/battle';
import { playedBy, recordingOf } from '../../bench/samples/recordings';
import { marathon } from '../../bench/samples/long-battles';
import { armourBattles } from '@sandtable/armour-battles';
import { repeated } from '../limits/request-probes';
import { armour } from '../limits/scenario-probes';
import { times, User } from '../user/user';
import type { RawClient } from '../user/raw-client';

export const aliased = (count: number, field: string, prefix = 'a'): string =>
  repeated(count, (n) => `${prefix}${n}: ${field}`);

export const guests = (rawClient: RawClient, count: number): Promise<User[]> =>
  Promise.all(times(count, () => User.guest(rawClient)));

/** A query for so many copies of the text of a saved scenario of the largest size. */
export async function largeTexts(guest: User): Promise<(copies: number) => string> {
  const { id } = await guest.rest('POST /saved-scenarios', {
    text: JSON.stringify(armour()).padEnd(990_000),
  });
  return (copies) => `{ savedScenario(id: "${id}") { ... on SavedScenario { ${aliased(copies, 'text')} } } }`;
}

/** A finished battle of 1,500 entries on a wide table, imported by this guest. */
export async function longBattle(guest: User): Promise<string> {
  const { scenario } = setupOf(marathon(() => true).entries[0] as Entry);
  const { entries } = recordingOf(armourBattles, scenario, 1, (local) => {
    playedBy('random', () => local.entries.length >= 1500)(local);
    local.give('blue', { type: 'Concede' });
  });
  return (await guest.rest<{ battle: { id: string } }>('POST /imports', writeBattleFile(entries))).battle.id;
}
