import { conflict, type Failure } from '@sandtable/server-platform';
import { In, type EntityManager } from 'typeorm';
import { ClubRow } from '../clubs/clubs.entities';
import { clubOf } from '../clubs/clubs.shapes';
import { clubsOf } from '../callers/roles';
import type { Caller } from '../callers/caller';
import type { Account } from './accounts.shapes';

export async function accountFor(manager: EntityManager, caller: Caller): Promise<Account | undefined> {
  if (!caller.account) return undefined;
  const { id, username, isAdministrator } = caller.account;
  const rows = await manager.findBy(ClubRow, { id: In(clubsOf(caller)) });
  const clubs = rows.map((row) => clubOf(caller, row)).sort((a, b) => a.name.localeCompare(b.name));
  return { id, username, isAdministrator, name: caller.guest?.name ?? null, clubs };
}

/** Why this account cannot stop being an administrator, if it is the last and others rely on it. */
export async function refusalIfLastAdministrator(
  manager: EntityManager,
  guestId: string,
): Promise<Failure | undefined> {
  const administrators = await manager.query<{ id: string }[]>(
    'SELECT guest_id AS id FROM account WHERE is_administrator ORDER BY guest_id FOR NO KEY UPDATE',
  );
  if (administrators.length !== 1 || administrators[0]?.id !== guestId) return undefined;
  const others = await manager.query<unknown[]>('SELECT 1 FROM account WHERE guest_id <> $1 LIMIT 1', [
    guestId,
  ]);
  return others.length === 0
    ? undefined
    : conflict('last-administrator', 'This is the only administrator. Make somebody else one first.');
}
