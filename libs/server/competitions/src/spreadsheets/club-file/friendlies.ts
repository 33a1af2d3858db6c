// A club's friendlies in its file. Challenges belong to accounts, so they stay behind.
import { insertRows } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { FriendlyRow } from '../../model/friendly.entities';
import { hasRepeat, type Faults } from './event-faults';
import type { ClubPart } from './format';
import type { NewIds } from './new-ids';

/** One that is under way online stays behind with its battle. */
export async function gatherFriendlies(
  manager: EntityManager,
  clubId: string,
  battles: ReadonlySet<string | null>,
): Promise<ClubPart['friendlies']> {
  const order = { decidedAt: 'ASC', createdAt: 'ASC', id: 'ASC' } as const;
  const rows = await manager.find(FriendlyRow, { where: { clubId }, order });
  return rows
    .filter(({ outcome, startsAt }) => outcome ?? startsAt)
    .map((row) => ({
      ruleset: row.ruleset,
      first: row.first,
      second: row.second,
      rated: row.rated,
      playedWith: row.playedWith,
      clubNight: row.startsAt && { startsAt: row.startsAt.getTime(), place: row.place ?? '' },
      battleId: battles.has(row.battleId) ? row.battleId : null,
      firstSays: row.firstSays,
      secondSays: row.secondSays,
      result: row.outcome && { outcome: row.outcome, decidedAt: (row.decidedAt ?? row.createdAt).getTime() },
      createdAt: row.createdAt.getTime(),
    }));
}

export function friendlyFaults({ friendlies, players, battles }: ClubPart, games: readonly string[]): Faults {
  const [roster, filed] = [players, battles].map((list) => new Set(list.map(({ id }) => id)));
  return [
    ...friendlies.flatMap(({ ruleset, first, second, battleId, clubNight, result }) => [
      !games.includes(ruleset) && `This server does not have the game of a friendly, "${ruleset}".`,
      !(roster?.has(first) && roster.has(second)) && 'A friendly names somebody who is not on the roster.',
      first === second && 'A friendly has the same player on both sides.',
      battleId !== null && !filed?.has(battleId) && 'A friendly names a battle that is not in the file.',
      !clubNight && !result && 'A friendly that was played online has no result.',
    ]),
    hasRepeat(friendlies.flatMap(({ battleId }) => battleId ?? [])) && 'Two friendlies name the same battle.',
  ];
}

/** A report that had no answer does not stand by itself here, since the other player may have no account yet. */
export function storeFriendlies(
  manager: EntityManager,
  clubId: string,
  ids: NewIds,
  { friendlies }: ClubPart,
): Promise<void> {
  return insertRows(
    manager,
    FriendlyRow,
    friendlies.map(({ clubNight, result, ...friendly }) => ({
      ...friendly,
      id: randomUUID(),
      clubId,
      ruleset: ids.ofGame(friendly.ruleset),
      first: ids.of(friendly.first),
      second: ids.of(friendly.second),
      battleId: ids.of(friendly.battleId),
      startsAt: clubNight && new Date(clubNight.startsAt),
      place: clubNight?.place ?? null,
      standsAt: null,
      outcome: result?.outcome ?? null,
      decidedAt: result && new Date(result.decidedAt),
      createdAt: new Date(friendly.createdAt),
    })),
  );
}
