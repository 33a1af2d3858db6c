import {
  LARGEST_BATTLE_FILE,
  notesIn,
  photosIn,
  reasonsIn,
  writeBattleFile,
  type Annex,
  type BattleFile,
  type FiledPhoto,
} from '@sandtable/battle';
import type { EntityManager } from 'typeorm';
import { batchesOf, type BattleRecord } from '../battles/battle-store';
import { ReasonRow } from '../log/reason.entity';
import { filedNotes, importNotes } from '../notes/note-store';
import { importPhotos } from '../photos/photo-store';

export type WholeFile = BattleFile & { annex: { photos: FiledPhoto[] } };

/** All of a closed battle's annex but its photos. Chat is left out: spectators can export, and it was never theirs. */
export async function annexOf(manager: EntityManager, { id, seats }: BattleRecord): Promise<Annex> {
  const reasons = await manager.find(ReasonRow, { where: { battleId: id }, order: { seq: 'ASC' } });
  return {
    players: Object.fromEntries(
      seats.flatMap(({ seat, name, bot }) => (name ? [[seat, bot ? `${name} bot` : name]] : [])),
    ),
    reasons: reasons.map(({ seq, text }) => ({ seq, text })),
    notes: await filedNotes(manager, id),
  };
}

/** A log has no limit of its own, so beside a very long one the last photos give way, and the file can still be read. */
export function writtenWithin(
  { entries, annex: { photos, ...annex } }: WholeFile,
  limit = LARGEST_BATTLE_FILE,
): { text: string; photosLeftOut: number } {
  if (photos.length === 0) return { text: writeBattleFile(entries, annex), photosLeftOut: 0 };
  let room = limit - Buffer.byteLength(writeBattleFile(entries, { ...annex, photos: [] }));
  const fitting = photos.filter((photo) => (room -= Buffer.byteLength(JSON.stringify(photo)) + 1) >= 0);
  return {
    text: writeBattleFile(entries, { ...annex, photos: fitting }),
    photosLeftOut: photos.length - fitting.length,
  };
}

/** Stores a file's annex for the battle made from it. Returns how many notes and photos were of no use. */
export async function importAnnex(
  manager: EntityManager,
  owner: { battleId: string; guestId: string },
  file: BattleFile,
): Promise<number> {
  for (const batch of batchesOf(reasonsIn(file))) {
    await manager.insert(
      ReasonRow,
      batch.map((reason) => ({ ...reason, battleId: owner.battleId })),
    );
  }
  const notes = notesIn(file);
  await importNotes(manager, owner, notes);
  const photos = await importPhotos(manager, owner, photosIn(file));
  const offered = [file.annex['notes'], file.annex['photos']].flatMap((items) => items ?? []);
  return offered.length - notes.length - photos;
}
