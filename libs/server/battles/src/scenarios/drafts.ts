import { Injectable } from '@nestjs/common';
import { guestOf, personId, type Caller } from '@sandtable/server-identity';
import {
  allOrNothing,
  conflict,
  Database,
  failed,
  ifEdited,
  LIMITS,
  notFound,
  revisionOf,
  type Deleted,
  type Expected,
  type Failure,
} from '@sandtable/server-platform';
import type { EntityManager } from 'typeorm';
import type { Draft, NewDraft } from './drafts.shapes';
import { DraftRow } from './scenarios.entities';

function draftOf({ id, content, editedAt }: DraftRow): Draft {
  return { id, content, editedAt: editedAt.getTime(), revision: revisionOf({ content }) };
}

async function ifFull(
  manager: EntityManager,
  { guestId, id, content }: DraftRow,
): Promise<Failure | undefined> {
  const [others] = await manager.query<[{ count: number; bytes: number }]>(
    `SELECT count(*)::int, coalesce(sum(octet_length(content)), 0)::int AS bytes
     FROM scenario_draft WHERE guest_id = $1 AND id <> $2`,
    [guestId, id],
  );
  const { drafts, draftBytes } = LIMITS;
  if (others.count < drafts && others.bytes + Buffer.byteLength(content) <= draftBytes) return undefined;
  return conflict(
    'too-many-drafts',
    `The limit is ${drafts} drafts, of ${draftBytes / 1024 / 1024} MB in all. Discard one first.`,
  );
}

/** The editor's unfinished work, kept for its author alone. */
@Injectable()
export class Drafts {
  constructor(private readonly database: Database) {}

  async mine(caller: Caller): Promise<Draft[]> {
    const guest = guestOf(caller);
    if (failed(guest)) return [];
    const where = { guestId: guest.id };
    return (await this.database.manager.find(DraftRow, { where, order: { editedAt: 'DESC' } })).map(draftOf);
  }

  async get(caller: Caller, id: string): Promise<Draft | Failure> {
    const row = await this.database.manager.findOneBy(DraftRow, { guestId: personId(caller), id });
    return row ? draftOf(row) : notFound('draft');
  }

  /** One that has been deleted meanwhile is simply stored again: that overwrites nothing. */
  save(caller: Caller, { id, content }: NewDraft, expected: Expected): Promise<Draft | Failure> {
    const row = { guestId: personId(caller), id, content, editedAt: new Date() };
    return this.change(row, expected, async (manager) => {
      const full = await ifFull(manager, row);
      if (full) return full;
      await manager.upsert(DraftRow, row, ['guestId', 'id']);
      return draftOf(row);
    });
  }

  delete(caller: Caller, id: string, expected: Expected): Promise<Deleted | Failure> {
    const place = { guestId: personId(caller), id };
    return this.change(place, expected, async (manager) =>
      (await manager.delete(DraftRow, place)).affected ? { id } : notFound('draft'),
    );
  }

  private change<Result>(
    { guestId, id }: Pick<DraftRow, 'guestId' | 'id'>,
    expected: Expected,
    work: (manager: EntityManager) => Promise<Result | Failure>,
  ): Promise<Result | Failure> {
    return allOrNothing(this.database.manager, async (manager) => {
      // The person is locked, since a new draft has no row yet and the limits count them all.
      await manager.query('SELECT FROM guest WHERE id = $1 FOR NO KEY UPDATE', [guestId]);
      const row = await manager.findOneBy(DraftRow, { guestId, id });
      return (row && ifEdited('This draft', { content: row.content }, expected)) ?? work(manager);
    });
  }
}
