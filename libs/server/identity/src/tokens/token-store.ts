import {
  AFTER_AGE,
  ageParameters,
  newestFirstPage,
  type Connection,
  type ForwardPage,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { BattleSql } from '../hooks/battle-hooks';
import type { ApiToken } from './tokens.shapes';

export type TokenOwner = { guestId: string } | { clubId: string };

interface Row extends Omit<ApiToken, 'createdAt' | 'expiresAt' | 'lastUsedAt'> {
  createdAt: Date;
  expiresAt: Date | null;
  lastUsedAt: Date | null;
}

const selectTokens = ({ scenarioName }: BattleSql): string => `
  SELECT id, kind, hint, scopes, club_id AS "clubId", battle_id AS "battleId", seat, created_at AS "createdAt",
    expires_at AS "expiresAt", coalesce(expires_at <= now(), false) AS "isExpired", last_used_at AS "lastUsedAt",
    coalesce(label, ${scenarioName('token.battle_id')}) AS name,
    coalesce((SELECT name FROM player WHERE club_id = token.club_id AND guest_id = token.creator_id),
             (SELECT name FROM guest WHERE id = token.creator_id)) AS "creatorName",
    club_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM membership
      WHERE club_id = token.club_id AND guest_id = token.creator_id AND role = 'owner') AS "isOrphaned"
  FROM credential AS token WHERE scopes IS NOT NULL`;

function tokenOf({ createdAt, expiresAt, lastUsedAt, ...row }: Row): ApiToken {
  return {
    ...row,
    createdAt: createdAt.getTime(),
    expiresAt: expiresAt?.getTime() ?? null,
    lastUsedAt: lastUsedAt?.getTime() ?? null,
  };
}

export async function findToken(
  manager: EntityManager,
  sql: BattleSql,
  tokenHash: string,
): Promise<ApiToken | undefined> {
  const [row] = await manager.query<Row[]>(`${selectTokens(sql)} AND token_hash = $1`, [tokenHash]);
  return row && tokenOf(row);
}

export function tokensOf(
  manager: EntityManager,
  sql: BattleSql,
  owner: TokenOwner,
  page: ForwardPage,
): Promise<Connection<ApiToken>> {
  const [column, id] = 'clubId' in owner ? ['club_id', owner.clubId] : ['guest_id', owner.guestId];
  return newestFirstPage(
    page,
    (after, limit) =>
      manager.query<Row[]>(`${selectTokens(sql)} AND ${column} = $4 AND ${AFTER_AGE}`, [
        ...ageParameters(after, limit),
        id,
      ]),
    tokenOf,
  );
}
