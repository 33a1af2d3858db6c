import { armourBattles } from '@sandtable/armour-battles';
import { replay, SIDES, type Entry, type Ruleset, type ScenarioBase } from '@sandtable/battle';
import { NoteRow } from '@sandtable/server-battles';
import { FriendlyRow } from '@sandtable/server-competitions';
import { insertRows } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { battlesOf, playedBy, recordingOf, RULESETS, type Recording } from '../samples/recordings';
import type { Storage } from '../storage';
import type { Member, SamplePeople } from './sample-people';

const BATTLES = 200;
/** Most are conceded at this entry, which keeps the seeding and the exports short. */
const CONCEDED_AT = 12;
/** One in so many is fought to its end, is still under way, or is the owner's. */
const [WHOLE, LIVE, OWNERS] = [25, 21, 10];
const NOTES = 15;

export interface Battles {
  closed: string;
  live: string;
  /** The attack that the owner, who plays blue, is about to make in the live one. */
  attack: Entry['order'];
}

function conceded(ruleset: Ruleset, scenario: ScenarioBase, seed: number): Recording {
  return recordingOf(ruleset, scenario, seed, (local) => {
    local.now = Date.now();
    playedBy('tactical', ({ entries }) => entries.length >= CONCEDED_AT)(local);
    local.give(seed % 2 ? 'blue' : 'red', { type: 'Concede' });
  });
}

/** Members' battles in the club's name. Each that is over is also a rated friendly. */
export async function addBattles(storage: Storage, people: SamplePeople): Promise<Battles> {
  const { manager } = storage.database;
  const whole = RULESETS.flatMap((ruleset) => battlesOf(ruleset, 2));
  const short = RULESETS.flatMap((ruleset) =>
    ruleset.scenarios.map((scenario, seed) => conceded(ruleset, scenario, seed)),
  );
  const friendlies: FriendlyRow[] = [];
  const folded = new Map<Entry | undefined, ReturnType<typeof replay>>();

  async function add(
    { ruleset, secret, entries: all }: Recording,
    isOwners: boolean,
    upTo = all.length,
  ): Promise<string> {
    const entries = all.slice(0, upTo);
    const battle = folded.get(entries.at(-1)) ?? replay(ruleset, entries);
    folded.set(entries.at(-1), battle);
    const players = people.draw(2, isOwners) as [Member, Member];
    const { id, createdAt, progress } = await manager.transaction((transaction) =>
      storage.battles.insert(transaction, {
        ...{ ruleset, secret, entries, battle, imported: false, botPace: 0, parent: null },
        ...{ visibility: 'public', clubId: people.club, creatorId: players[0].guestId },
        seats: SIDES.map((seat, index) => ({ seat, guestId: players[index]?.guestId, claimed: true })),
      }),
    );
    if (progress.phase === 'closed') {
      const outcome = ({ blue: 'firstWon', red: 'secondWon', none: 'draw' } as const)[
        progress.result?.winner ?? 'none'
      ];
      const { name, sides } = battle.setup.scenario;
      const playedWith = { name, firstSide: sides.blue.name, secondSide: sides.red.name };
      const [first, second] = [players[0].id, players[1].id];
      friendlies.push({
        ...{ id: randomUUID(), clubId: people.club, ruleset: ruleset.id, first, second, rated: true },
        ...{ battleId: id, playedWith, outcome, createdAt, decidedAt: createdAt },
      } as FriendlyRow);
    }
    return id;
  }

  for (let index = 1; index <= BATTLES * people.scale; index++) {
    const pool = index % WHOLE === 0 ? whole : short;
    const recording = pool[people.random.below(pool.length)] as Recording;
    await add(recording, index % OWNERS === 0, index % LIVE === 0 ? CONCEDED_AT : undefined);
  }
  const [fight] = battlesOf(armourBattles, 1) as [Recording];
  const shot = fight.entries.findLast(({ seat, order }) => seat === 'blue' && order.type === 'Fire') as Entry;
  const [closed, live] = [await add(fight, true), await add(fight, true, shot.seq - 1)];
  await insertRows(manager, FriendlyRow, friendlies);
  const notes = Array.from({ length: NOTES * people.scale }, (_, index): NoteRow => ({
    ...{ id: randomUUID(), battleId: closed, seq: 1 + (index % shot.seq), createdAt: new Date() },
    ...{ guestId: people.owner.guestId, seat: 'blue', imported: false, importedName: null },
    ...{ shared: true, text: `Sample note ${index + 1}: the flank was open here.`, arrows: [] },
  }));
  await insertRows(manager, NoteRow, notes);
  return { closed, live, attack: shot.order };
}
