import { Injectable } from '@nestjs/common';
import { guestOf, type Caller } from '@sandtable/server-identity';
import {
  Database,
  failed,
  forbidden,
  isUuid,
  malformed,
  notFound,
  type Deleted,
  type Failure,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { seatsOf, type Access } from '../access/access';
import { BattleStore, type BattleRecord } from '../store/battle-store';
import {
  checkMoment,
  lockAttachments,
  moderates,
  signatureOf,
  takesPartIn,
} from '../attachments/attachments';
import { cleanImage, type CleanImage } from './clean-image';
import { insertPhoto, photoPathOf, selectPhotos, type SignedPhoto } from './photo-store';
import type { NewPhoto, Photo } from './photos.shapes';
import { PhotoRow } from './photos.entities';

/** Photos show at once, so while a battle is live only its seats may add one. */
export function mayAddPhotos({ caller, record }: Access): boolean {
  return record.progress.phase === 'closed'
    ? takesPartIn(caller, record)
    : seatsOf(caller, record).length > 0;
}

/** Anybody at the table may be in the picture, so any seat may remove it. */
function mayDelete(caller: Caller, record: BattleRecord, photo: SignedPhoto): boolean {
  return photo.guestId === caller.guest?.id || moderates(caller, record);
}

function photoOf(caller: Caller, record: BattleRecord, photo: SignedPhoto): Photo {
  const { caption, width, height } = photo;
  return {
    ...signatureOf(caller, photo, mayDelete(caller, record, photo)),
    caption,
    width,
    height,
    path: photoPathOf(photo),
  };
}

@Injectable()
export class Photos {
  constructor(
    private readonly database: Database,
    private readonly battles: BattleStore,
  ) {}

  async list({ caller, record }: Access): Promise<Photo[]> {
    const photos = await selectPhotos(this.database.manager, 'battle_id', record.id);
    return photos.map((photo) => photoOf(caller, record, photo));
  }

  async image({ record }: Access, id: string): Promise<CleanImage | Failure> {
    const row = isUuid(id)
      ? await this.database.manager.findOneBy(PhotoRow, { id, battleId: record.id })
      : null;
    return row ?? notFound('photo');
  }

  async add(access: Access, { seq, caption = '', data }: NewPhoto): Promise<Photo | Failure> {
    const { caller, record } = access;
    const guest = guestOf(caller);
    if (failed(guest)) return guest;
    if (!mayAddPhotos(access))
      return forbidden('not-your-seat', 'Only those who have a seat can add photos.');
    checkMoment(record, seq);
    const image = cleanImage(data);
    if (!image.ok) throw malformed(image.problems);
    const row: PhotoRow = {
      ...image.value,
      id: randomUUID(),
      battleId: record.id,
      guestId: guest.id,
      seq,
      caption,
      seat: seatsOf(caller, record)[0] ?? null,
      imported: false,
      importedName: null,
      createdAt: new Date(),
    };
    const full = await this.database.manager.transaction(async (manager) => {
      await lockAttachments(manager, record.id);
      return insertPhoto(manager, row);
    });
    return full ?? photoOf(caller, record, { ...row, author: guest.name });
  }

  async delete(caller: Caller, id: string): Promise<Deleted | Failure> {
    const [photo] = isUuid(id) ? await selectPhotos(this.database.manager, 'item.id', id) : [];
    const record = photo && (await this.battles.find(photo.battleId));
    if (!record) return notFound('photo');
    if (!mayDelete(caller, record, photo)) {
      return forbidden('not-your-seat', 'Only a player or an organiser can delete a photo.');
    }
    await this.database.manager.delete(PhotoRow, { id });
    return { id };
  }
}
