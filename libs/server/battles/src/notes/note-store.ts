import type { FiledNote } from '@sandtable/battle';
import type { PersonalData } from '@sandtable/server-identity';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { mergeIn, SIGNED_COLUMNS, type Signed } from '../attachments/attachments';
import { NoteRow } from './notes.entities';

export type SignedNote = Signed<NoteRow>;

export function selectNotes(
  manager: EntityManager,
  condition: string,
  parameters: unknown[],
): Promise<SignedNote[]> {
  return manager.query(
    `SELECT ${SIGNED_COLUMNS}, shared, text, arrows FROM note AS item JOIN guest ON guest.id = guest_id WHERE ${condition}`,
    parameters,
  );
}

/** The shared notes of a closed battle, as its file holds them. */
export async function filedNotes(manager: EntityManager, battleId: string): Promise<FiledNote[]> {
  const notes = await selectNotes(
    manager,
    'battle_id = $1 AND shared ORDER BY seq, item.created_at, item.id',
    [battleId],
  );
  return notes.map(({ seq, author, seat, createdAt, text, arrows }) => ({
    seq,
    author,
    seat,
    text,
    arrows,
    at: createdAt.getTime(),
  }));
}

export async function importNotes(
  manager: EntityManager,
  owner: Pick<NoteRow, 'battleId' | 'guestId'>,
  notes: FiledNote[],
): Promise<void> {
  if (notes.length === 0) return;
  await manager.insert(
    NoteRow,
    notes.map(({ author, at, ...note }) => ({
      ...note,
      ...owner,
      id: randomUUID(),
      shared: true,
      imported: true,
      importedName: author,
      createdAt: new Date(at),
    })),
  );
}

export const notesData: PersonalData = {
  name: 'notes',
  export: (manager, guestId) =>
    manager.find(NoteRow, {
      select: { battleId: true, seq: true, shared: true, text: true, arrows: true, createdAt: true },
      where: { guestId, imported: false },
      order: { createdAt: 'ASC' },
    }),
  merge: mergeIn('note'),
};
