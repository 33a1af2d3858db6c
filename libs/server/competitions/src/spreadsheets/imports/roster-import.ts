import { planPlayers, type PlayerLine } from '@sandtable/competition/sheets';
import { addPlayers, lockClub, PlayerRow, updatePlayers } from '@sandtable/server-identity';
import { failed } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { isWorthSaving, type Attempt } from './sheet-report';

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

  await updatePlayers(
    manager,
    changed.map(({ player, facts }) => ({ id: player.id, ...facts })),
  );
  const newcomers = added.map(({ name, facts }) => ({
    name,
    homeClub: facts.club,
    startingRating: facts.rating,
  }));
  const stored = await addPlayers(manager, clubId, newcomers);
  return { rows, problem: failed(stored) ? stored.message : null };
}
