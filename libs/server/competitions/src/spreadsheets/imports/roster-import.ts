import { planPlayers, type PlayerLine } from '@sandtable/competition/sheets';
import type { EntityManager } from 'typeorm';
import { addPlayers, lockClub } from '../../../../identity/src/clubs/club-store';
import { PlayerRow } from '../../../../identity/src/clubs/clubs.entities';
import { failed } from '../../../../platform/src/errors/failures';
import { isWorthSaving, type Attempt } from './sheet-report';

const UPDATE = `
  UPDATE player SET home_club = coalesce(new.club, home_club), starting_rating = coalesce(new.rating, starting_rating)
  FROM json_to_recordset($1) AS new (id uuid, club text, rating float8) WHERE player.id = new.id`;

export async function importRoster(
  manager: EntityManager,
  clubId: string,
  lines: PlayerLine[],
): Promise<Attempt> {
  await lockClub(manager, clubId);
  const roster = await manager.findBy(PlayerRow, { clubId });
  const known = roster.map(({ id, name, homeClub, startingRating }) => ({
    id,
    name,
    club: homeClub,
    rating: startingRating,
  }));
  const { rows, added, changed } = planPlayers(known, lines);
  if (!isWorthSaving({ rows })) return { rows };

  await manager.query(UPDATE, [
    JSON.stringify(changed.map(({ player, facts }) => ({ id: player.id, ...facts }))),
  ]);
  const newcomers = added.map(({ name, facts }) => ({
    name,
    homeClub: facts.club,
    startingRating: facts.rating,
  }));
  const stored = await addPlayers(manager, clubId, newcomers);
  return { rows, problem: failed(stored) ? stored.message : null };
}
