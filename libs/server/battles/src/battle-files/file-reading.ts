import {
  ANNEX_LIMITS,
  digestOf,
  notesIn,
  photosIn,
  readBattleFile,
  reasonsIn,
  replay,
  seatSchema,
  verify,
  type BattleFile,
  type Checked,
  type Entry,
  type FiledNote,
  type FiledReason,
  type Ruleset,
  type Verified,
} from '@sandtable/battle';
import { defineJob, pack, type Packed } from '@sandtable/server-platform/plain';
import { inflateRawSync } from 'node:zlib';
import { cleanImage, type CleanPhoto } from '../photos/clean-image';
import type { NewBattle } from '../store/battle-store';
import type { ForkParent } from '../store/fork-parent';
import type { Imported } from './files.shapes';

/** About as much JSON as one statement may carry without keeping orders from the embedded database. */
const BATCH_CHARACTERS = 64 * 1024;

/** A battle file as text, as it was saved, or as that deflated. */
export type FileSource = string | Uint8Array | { deflated: Uint8Array };

/** A checked battle file, in parts that are each quick to store. */
export interface CheckedBattleFile {
  ruleset: string;
  /** The length of its file's text. */
  bytes: number;
  digest: string;
  findings: Omit<Imported, 'battle' | 'alreadyKept'>;
  /** With the first entry alone. */
  opening: Packed<Pick<NewBattle, 'battle' | 'decisionsChecked' | 'parent' | 'seats' | 'entries'>>;
  entries: Packed<Entry[]>[];
  reasons: Packed<FiledReason[]>[];
  notes: Packed<FiledNote[]>[];
  photos: CleanPhoto[];
}

function inBatches<Item>(items: readonly Item[]): Packed<Item[]>[] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_CHARACTERS;
    }
    batches.at(-1)?.push(item);
    room -= JSON.stringify(item).length;
  }
  return batches.map(pack);
}

/** Each is checked and stripped like an upload. */
function cleanPhotosIn(file: BattleFile): CleanPhoto[] {
  let room: number = ANNEX_LIMITS.allPhotoBytes;
  return photosIn(file).flatMap(({ id, data, ...photo }) => {
    const image = cleanImage(data);
    if (!image.ok || image.value.bytes.length > room) return [];
    room -= image.value.bytes.length;
    return [{ ...photo, ...image.value }];
  });
}

function parentIn({ entries }: BattleFile, { ruleset, battle: { branching } }: Verified): ForkParent | null {
  if (!branching) return null;
  const moment = ruleset.moment(replay(ruleset, entries.slice(0, 1)).position.game);
  return { battleId: null, key: null, seq: branching.parentSeq, hash: branching.parentHash, moment };
}

function partsOf(file: BattleFile, verified: Verified): Omit<CheckedBattleFile, 'bytes'> {
  const { ruleset, battle, serverDice, declaredDice, decisionsChecked } = verified;
  const [notes, photos] = [notesIn(file), cleanPhotosIn(file)];
  const offered = [file.annex['notes'], file.annex['photos']].flatMap((items) => items ?? []);
  const leftOut = offered.length - notes.length - photos.length;
  const seats = seatSchema.options
    .filter((seat) => seat !== 'umpire' || battle.seats.umpire)
    .map((seat) => ({ seat, claimed: true, importedName: file.annex.players?.[seat] ?? null }));
  return {
    ruleset: ruleset.id,
    digest: digestOf(JSON.stringify([battle.hash, file.annex])),
    findings: { serverDice, declaredDice, decisionsChecked, leftOut, finalHash: battle.hash },
    opening: pack({
      battle,
      decisionsChecked,
      seats,
      parent: parentIn(file, verified),
      entries: file.entries.slice(0, 1),
    }),
    entries: inBatches(file.entries.slice(1)),
    reasons: inBatches(reasonsIn(file)),
    notes: inBatches(notes),
    photos,
  };
}

async function textOf(source: FileSource): Promise<string> {
  if (typeof source === 'string') return source;
  // Every thread loads this file, and few need the detector's megabytes.
  const { decodeText } = await import('@sandtable/battle/decode-text');
  return decodeText('deflated' in source ? inflateRawSync(source.deflated) : source);
}

async function checkBattleFile(
  source: FileSource,
  rulesets: readonly Ruleset[],
): Promise<Checked<CheckedBattleFile>> {
  const text = await textOf(source);
  const file = readBattleFile(text);
  if (!file.ok) return file;
  const verified = verify(rulesets, file.value.entries);
  if (!verified.ok) return { ok: false, problems: [{ path: [], message: verified.message }] };
  return { ok: true, value: { ...partsOf(file.value, verified), bytes: text.length } };
}

export const checkBattleFileJob = defineJob(
  'checkBattleFile',
  'imports',
  'Checking the battle file',
  checkBattleFile,
);
