import { Injectable } from '@nestjs/common';
import { ANNEX_LIMITS } from '@sandtable/battle';
import { guestOf, hasScope, type Caller } from '@sandtable/server-identity';
import {
  ageParameters,
  conflict,
  Database,
  failed,
  forbidden,
  ifEdited,
  isUuid,
  newestFirstPage,
  notFound,
  revisionOf,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { seatsOf, type Access } from '../access/access';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import { checkMoment, isAuthor, lockAttachments, moderates, signatureOf } from '../attachments/attachments';
import { selectNotes, type SignedNote } from './note-store';
import type { NewNote, Note, NoteChanges } from './notes.shapes';
import { NoteRow } from './notes.entities';

export const NOTES_PER_PERSON = 200;

/** While a battle is live nobody sees another's note, so that none can carry a secret or a hint to a player. */
function isPublished({ progress }: BattleRecord, note: SignedNote): boolean {
  return note.shared && progress.phase === 'closed';
}

function editableNote({ text, arrows, shared }: NoteChanges): NoteChanges {
  return { text, arrows, shared };
}

function noteOf(caller: Caller, record: BattleRecord, note: SignedNote): Note {
  const { text, arrows, shared, guestId } = note;
  const deletable = guestId === caller.guest?.id || moderates(caller, record);
  const revision = revisionOf(editableNote(note));
  return { ...signatureOf(caller, note, deletable), text, arrows, shared, revision };
}

async function roomToShare(manager: EntityManager, battleId: string): Promise<Failure | undefined> {
  const most = ANNEX_LIMITS.sharedNotes;
  if ((await manager.countBy(NoteRow, { battleId, shared: true })) < most) return undefined;
  return conflict(
    'too-many-shared-notes',
    `The limit is ${most} shared notes in a battle. Keep this one private.`,
  );
}

@Injectable()
export class Notes {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
  ) {}

  /** On a shared screen one person holds both sides, and each side sees only what was written from its seat. */
  page({ caller, record, viewer }: Access, page: ForwardPage): Promise<Connection<Note>> {
    const guest = guestOf(caller);
    const authorId = failed(guest) || !hasScope(caller, 'play') ? null : guest.id;
    const reader = [record.id, authorId, record.progress.phase === 'closed', viewer];
    return newestFirstPage(
      page,
      (after, limit) =>
        selectNotes(
          this.database.manager,
          `battle_id = $1 AND CASE WHEN $3 THEN shared OR guest_id = $2 ELSE guest_id = $2 AND coalesce(seat = $4, true) END
           AND ($5::timestamptz IS NULL OR (item.created_at, item.id) < ($5, $6::uuid))
           ORDER BY item.created_at DESC, item.id DESC LIMIT $7`,
          [...reader, ...ageParameters(after, limit)],
        ),
      (note) => noteOf(caller, record, note),
    );
  }

  async add({ caller, record, viewer }: Access, input: NewNote): Promise<Note | Failure> {
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    const { seq, text = '', arrows = [], shared = false } = input;
    checkMoment(record, seq);
    const held = seatsOf(caller, record);
    const seat = held.find((each) => each === viewer) ?? held[0] ?? null;
    const owner = { battleId: record.id, guestId: guest.id, imported: false };
    const row = { ...owner, id: randomUUID(), createdAt: new Date(), seq, seat, text, arrows, shared };
    return this.database.manager.transaction(async (manager) => {
      await lockAttachments(manager, record.id);
      if ((await manager.countBy(NoteRow, owner)) >= NOTES_PER_PERSON) {
        return conflict(
          'too-many-notes',
          `The limit is ${NOTES_PER_PERSON} notes of yours in a battle. Delete one first.`,
        );
      }
      const full = shared ? await roomToShare(manager, record.id) : undefined;
      if (full) return full;
      await manager.insert(NoteRow, row);
      return noteOf(caller, record, { ...row, author: guest.name });
    });
  }

  async change(
    caller: Caller,
    id: string,
    changes: NoteChanges,
    expected: Expected,
  ): Promise<Note | Failure> {
    const found = await this.find(caller, id);
    if (failed(found)) return found;
    const { record } = found;
    if (!isAuthor(caller, found.note))
      return forbidden('not-the-author', 'Only its author can change a note.');
    return this.database.manager.transaction(async (manager) => {
      await lockAttachments(manager, record.id);
      const [note] = await selectNotes(manager, 'item.id = $1', [id]);
      if (!note) return notFound('note');
      const edited = ifEdited('This note', editableNote(note), expected);
      if (edited) return edited;
      const { text = note.text, arrows = note.arrows, shared = note.shared } = changes;
      const full = shared && !note.shared ? await roomToShare(manager, record.id) : undefined;
      if (full) return full;
      await manager.update(NoteRow, { id }, { text, arrows, shared });
      return noteOf(caller, record, { ...note, text, arrows, shared });
    });
  }

  async delete(caller: Caller, id: string): Promise<Deleted | Failure> {
    const found = await this.find(caller, id);
    if (failed(found)) return found;
    if (!noteOf(caller, found.record, found.note).deletable) {
      return forbidden('not-the-author', 'Only its author, a player or an organiser can delete a note.');
    }
    await this.database.manager.delete(NoteRow, { id });
    return { id };
  }

  /** Somebody else's unpublished note is as good as missing. */
  private async find(
    caller: Caller,
    id: string,
  ): Promise<{ note: SignedNote; record: BattleRecord } | Failure> {
    const [note] = isUuid(id) ? await selectNotes(this.database.manager, 'item.id = $1', [id]) : [];
    const record = note && (await this.battles.find(note.battleId));
    const isKnown = record && (note.guestId === caller.guest?.id || isPublished(record, note));
    return isKnown ? { note, record } : notFound('note');
  }
}
