import { battleVisibilitySql } from '@sandtable/server-battles';
import {
  isOrganiserSql,
  type ClubResource,
  type PersonalData,
  type PlayerRow,
  type Visibility,
} from '@sandtable/server-identity';
import { conflict, type Failure } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { FriendlyRow } from '../model/friendly.entities';
import type { Friendly } from './friendlies.shapes';

/** Somebody who has left the club still answers for their games. */
const personSql = (place: string): string =>
  `(SELECT coalesce(guest_id, former_guest_id) FROM player WHERE id = ${place})`;

const PEOPLE = ['first_id', 'second_id'].map(personSql);

/** SQL on `friendly`: the organisers who do not play in it. */
export const JUDGES_SQL = `ARRAY(SELECT guest_id FROM membership WHERE club_id = friendly.club_id AND role <> 'member'
  AND guest_id <> ALL(array_remove(ARRAY[${PEOPLE}], NULL)))`;

/** SQL on `friendly`: whether this person plays in it. */
export const playsInSql = (person: string): string =>
  `friendly.id IN (SELECT theirs.id FROM player JOIN friendly AS theirs ON player.id IN (theirs.first_id, theirs.second_id)
    WHERE ${person} IN (guest_id, former_guest_id))`;

export const FRIENDLY: ClubResource = {
  what: 'friendly',
  sql: `SELECT club_id AS "clubId", 'club' AS visibility, ARRAY[${PEOPLE}] AS people
        FROM friendly WHERE id = $1`,
};

export interface FriendlyRecord extends FriendlyRow {
  club: Friendly['club'];
  /** Of a club's own game. */
  gameName: string | null;
  /** The first player's, then the second's. */
  names: [string, string];
  people: [string | null, string | null];
  organises: [boolean, boolean];
  /** The guest ids of those who can rule on it. */
  judges: string[];
  battleVisibility: Visibility | null;
}

/** `rest` is SQL that follows WHERE. */
export function loadFriendlies(
  manager: EntityManager,
  rest: string,
  parameters: unknown[],
): Promise<FriendlyRecord[]> {
  return manager.query(
    `SELECT id, club_id AS "clubId", ruleset, first_id AS first, second_id AS second, rated, played_with AS "playedWith",
       starts_at AS "startsAt", place, battle_id AS "battleId", first_says AS "firstSays", second_says AS "secondSays",
       stands_at AS "standsAt", outcome, decided_at AS "decidedAt", created_at AS "createdAt",
       (SELECT json_build_object('id', id, 'name', name, 'isSample', is_sample) FROM club WHERE id = friendly.club_id) AS club,
       (SELECT name FROM club_game WHERE club_id = friendly.club_id AND id::text = friendly.ruleset) AS "gameName",
       ARRAY[(SELECT name FROM player WHERE id = first_id), (SELECT name FROM player WHERE id = second_id)] AS names,
       to_json(ARRAY[${PEOPLE}]) AS people, to_json(${JUDGES_SQL}) AS judges,
       to_json(ARRAY[${PEOPLE.map((person) => isOrganiserSql(person, 'friendly.club_id'))}]) AS organises,
       ${battleVisibilitySql('friendly.battle_id')} AS "battleVisibility"
     FROM friendly WHERE ${rest}`,
    parameters,
  );
}

/** It is locked until the transaction ends. */
export async function lockFriendly(manager: EntityManager, id: string): Promise<FriendlyRecord | undefined> {
  return (await loadFriendlies(manager, 'id = $1 FOR NO KEY UPDATE', [id]))[0];
}

export type NewFriendly = Pick<FriendlyRow, 'clubId' | 'ruleset' | 'first' | 'second' | 'rated'> &
  Partial<Pick<FriendlyRow, 'playedWith' | 'startsAt' | 'place' | 'battleId'>>;

export async function insertFriendly(manager: EntityManager, friendly: NewFriendly): Promise<void> {
  await manager.insert(FriendlyRow, { ...friendly, id: randomUUID(), createdAt: new Date() });
}

/** For merging two places on a roster. Nobody can have played themselves. */
export async function passFriendlies(
  manager: EntityManager,
  from: PlayerRow,
  to: PlayerRow,
): Promise<Failure | undefined> {
  const between = [
    { first: from.id, second: to.id },
    { first: to.id, second: from.id },
  ];
  await manager.delete(
    FriendlyRow,
    between.map((pair) => ({ ...pair, outcome: 'notPlayed' as const })),
  );
  if (await manager.existsBy(FriendlyRow, between)) {
    const message = `${to.name} and ${from.name} have a friendly against each other. Rule it not played first.`;
    return conflict('played-each-other', message);
  }
  await manager.update(FriendlyRow, { first: from.id }, { first: to.id });
  await manager.update(FriendlyRow, { second: from.id }, { second: to.id });
  return undefined;
}

/** Erasure has nothing to do here: the results stand, under the roster's new name for them. */
export const friendlyData: PersonalData = {
  name: 'friendlies',

  export: async (manager, guestId) =>
    (await loadFriendlies(manager, `${playsInSql('$1')} ORDER BY created_at`, [guestId])).map((friendly) => {
      const isFirst = friendly.people[0] === guestId;
      return {
        club: friendly.club.name,
        game: friendly.gameName ?? friendly.ruleset,
        opponent: friendly.names[isFirst ? 1 : 0],
        played: isFirst ? 'first' : 'second',
        rated: friendly.rated,
        startsAt: friendly.startsAt,
        place: friendly.place,
        myReport: isFirst ? friendly.firstSays : friendly.secondSays,
        result: friendly.outcome,
        battle: friendly.battleId,
      };
    }),
};
