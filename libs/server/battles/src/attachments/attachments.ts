import { seatSchema } from '@sandtable/battle';
import { hasRole, type Caller, type GuestMerge } from '@sandtable/server-identity';
import { malformedField } from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { isCreator, seatsOf } from '../access/access';
import type { BattleRecord } from '../store/battle-store';
import type { AttachedRow } from './attached-row';

export type Signed<Row extends AttachedRow> = Omit<Row, 'importedName'> & { author: string | null };

/** For a table that is joined to `guest` and called `item`. */
export const SIGNED_COLUMNS = `item.id, battle_id AS "battleId", seq, guest_id AS "guestId", seat, imported,
  item.created_at AS "createdAt", CASE WHEN imported THEN imported_name ELSE guest.name END AS author`;

export const momentField = z.int().min(1).describe('The entry that it belongs to.');

export const signatureFields = {
  id: z.string().describe('Its id.'),
  seq: momentField,
  author: z.string().nullable().describe("Its author's display name."),
  seat: seatSchema.nullable().describe("Its author's seat. Null for a spectator."),
  at: z.number().describe('When it was added, in milliseconds since 1970.'),
  mine: z.boolean().describe('Whether the caller is its author.'),
  deletable: z.boolean().describe('Whether the caller may delete it.'),
};

export type Signature = z.infer<z.ZodObject<typeof signatureFields>>;

export function takesPartIn(caller: Caller, record: BattleRecord): boolean {
  return isCreator(caller, record) || seatsOf(caller, record).length > 0;
}

/** Who may delete what others have attached for all to see. */
export function moderates(caller: Caller, record: BattleRecord): boolean {
  return takesPartIn(caller, record) || hasRole(caller, record.clubId, 'organiser');
}

export function isAuthor({ guest }: Caller, row: Pick<AttachedRow, 'guestId' | 'imported'>): boolean {
  return row.guestId === guest?.id && !row.imported;
}

export function signatureOf(caller: Caller, row: Signed<AttachedRow>, deletable: boolean): Signature {
  const { id, seq, author, seat, createdAt } = row;
  return { id, seq, author, seat, deletable, at: createdAt.getTime(), mine: isAuthor(caller, row) };
}

export function checkMoment({ seq: latest }: BattleRecord, seq: number): void {
  if (seq > latest) throw malformedField('seq', `The log ends at entry ${latest}`);
}

/** Makes requests that count towards a battle's limits take turns, without holding up its orders. */
export async function lockAttachments(manager: EntityManager, battleId: string): Promise<void> {
  await manager.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`annex:${battleId}`]);
}

export function mergeIn(
  table: 'note' | 'photo',
): (manager: EntityManager, merge: GuestMerge) => Promise<unknown> {
  return (manager, { from, to, exceptBattles }) =>
    manager.query(`UPDATE ${table} SET guest_id = $2 WHERE guest_id = $1 AND battle_id <> ALL($3)`, [
      from,
      to,
      exceptBattles,
    ]);
}
