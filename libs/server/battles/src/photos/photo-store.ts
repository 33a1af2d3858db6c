import { ANNEX_LIMITS, type FiledPhoto } from '@sandtable/battle';
import type { PersonalData } from '@sandtable/server-identity';
import { conflict, type Failure } from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { mergeIn, SIGNED_COLUMNS, type Signed } from '../attachments/attachments';
import type { CleanPhoto } from './clean-image';
import { PhotoRow } from './photos.entities';

export type SignedPhoto = Signed<Omit<PhotoRow, 'bytes'>>;

export function photoPathOf({ battleId, id }: Pick<PhotoRow, 'battleId' | 'id'>): string {
  return `/api/v1/battles/${battleId}/photos/${id}`;
}

export function selectPhotos(
  manager: EntityManager,
  column: 'battle_id' | 'item.id' | 'guest_id',
  id: string,
): Promise<SignedPhoto[]> {
  return manager.query(
    `SELECT ${SIGNED_COLUMNS}, caption, type, width, height FROM photo AS item JOIN guest ON guest.id = guest_id
     WHERE ${column} = $1 ORDER BY seq, item.created_at, item.id`,
    [id],
  );
}

/** Stores it, unless the battle has no room for it. */
export async function insertPhoto(manager: EntityManager, row: PhotoRow): Promise<Failure | undefined> {
  const [{ count, bytes }] = await manager.query<[{ count: number; bytes: number }]>(
    'SELECT count(*)::int, coalesce(sum(octet_length(bytes)), 0)::int AS bytes FROM photo WHERE battle_id = $1',
    [row.battleId],
  );
  const { photos, allPhotoBytes } = ANNEX_LIMITS;
  if (count >= photos || bytes + row.bytes.length > allPhotoBytes) {
    const limit = count >= photos ? photos : `${allPhotoBytes / 1024 / 1024} MB of`;
    return conflict('too-many-photos', `The limit is ${limit} photos in a battle. Delete one first.`);
  }
  await manager.insert(PhotoRow, row);
  return undefined;
}

/** A battle's photos, as its file holds them. They are read one by one, so that orders get in between. */
export async function filedPhotos(manager: EntityManager, battleId: string): Promise<FiledPhoto[]> {
  const filed: FiledPhoto[] = [];
  for (const { id, seq, author, seat, createdAt, caption, type } of await selectPhotos(
    manager,
    'battle_id',
    battleId,
  )) {
    const row = await manager.findOneBy(PhotoRow, { id });
    if (row)
      filed.push({
        id,
        seq,
        author,
        seat,
        at: createdAt.getTime(),
        caption,
        type,
        data: row.bytes.toString('base64'),
      });
  }
  return filed;
}

export async function importPhoto(
  manager: EntityManager,
  owner: Pick<PhotoRow, 'battleId' | 'guestId'>,
  { author, at, bytes, ...photo }: CleanPhoto,
): Promise<void> {
  await manager.insert(PhotoRow, {
    ...photo,
    ...owner,
    id: randomUUID(),
    bytes: Buffer.from(bytes),
    imported: true,
    importedName: author,
    createdAt: new Date(at),
  });
}

export const photosData: PersonalData = {
  name: 'photos',
  async export(manager, guestId) {
    const photos = await selectPhotos(manager, 'guest_id', guestId);
    return photos
      .filter(({ imported }) => !imported)
      .map(({ id, battleId, seq, caption, createdAt }) => ({
        battleId,
        seq,
        caption,
        createdAt,
        path: photoPathOf({ battleId, id }),
      }));
  },
  merge: mergeIn('photo'),
};
