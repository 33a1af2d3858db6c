import type { Caller } from '@sandtable/server-identity';
import type { EntityManager } from 'typeorm';
import type { CompetitionChanges } from '../core/competition-changes';
import { drop } from '../entry/entrants';
import type { Done } from '../model/change';
import type { LoadedCompetition } from '../model/loaded-competition';
import { viewerIn } from '../model/viewer';
import { loadCompetition } from '../store/loading';
import { snapshotOf } from '../store/saving';

/** SQL on `competition` and `entrant`: an entry that leaving the club would drop. */
export const IS_PLAYING = `status <> 'finished' AND NOT dropped`;

/**
 * Locks the competitions with an entry that meets a condition on `competition`, `entrant` and `player`, and gives
 * their ids. Call it before locking the club, as entering a player does, or the two could deadlock.
 */
export async function lockCompetitionsWith(
  manager: EntityManager,
  condition: string,
  parameters: unknown[],
): Promise<string[]> {
  const rows = await manager.query<{ id: string }[]>(
    `SELECT id FROM competition WHERE EXISTS (
       SELECT FROM entrant JOIN player ON player.id = player_id WHERE competition_id = competition.id AND ${condition})
     ORDER BY id FOR NO KEY UPDATE`,
    parameters,
  );
  return rows.map(({ id }) => id);
}

/** Drops an entrant of a locked competition, and stores that. It checks no permission. */
export async function storeDrop(
  changes: CompetitionChanges,
  manager: EntityManager,
  caller: Caller,
  competition: LoadedCompetition,
  entrantId: string,
): Promise<Done> {
  const before = snapshotOf(competition);
  const refusal = await drop(entrantId)(competition, manager, viewerIn(competition, null));
  if (!refusal) await changes.store(manager, competition, caller, before);
  return refusal;
}

/** Somebody who leaves a club can no longer play in its competitions, so they must not be paired again. */
export async function dropMember(
  changes: CompetitionChanges,
  manager: EntityManager,
  caller: Caller,
  clubId: string,
  guestId: string,
): Promise<Done> {
  const theirs = `competition.club_id = $1 AND guest_id = $2 AND ${IS_PLAYING}`;
  for (const id of await lockCompetitionsWith(manager, theirs, [clubId, guestId])) {
    const competition = await loadCompetition(manager, id);
    const entrant = competition?.entrants.find((each) => each.guestId === guestId);
    const refusal =
      competition && entrant && (await storeDrop(changes, manager, caller, competition, entrant.id));
    if (refusal) return refusal;
  }
  return undefined;
}
