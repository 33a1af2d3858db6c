import {
  LARGEST_BATTLE_FILE,
  writeBattleFile,
  type Annex,
  type Entry,
  type FiledPhoto,
} from '@sandtable/battle';
import { defineJob } from '@sandtable/server-platform/plain';
import { entriesIn, type LogText } from '../store/log-text';

/** What a closed battle's file and its report are written from. */
export interface BattleFileContents {
  log: LogText;
  annex: Annex & { photos: FiledPhoto[] };
}

interface Written {
  text: string;
  photosLeftOut: number;
}

/** A log has no limit of its own, so beside a very long one the last photos give way, and the file can still be read. */
export function writtenWithin(
  { entries, annex: { photos, ...annex } }: { entries: Entry[]; annex: BattleFileContents['annex'] },
  limit = LARGEST_BATTLE_FILE,
): Written {
  if (photos.length === 0) return { text: writeBattleFile(entries, annex), photosLeftOut: 0 };
  let room = limit - Buffer.byteLength(writeBattleFile(entries, { ...annex, photos: [] }));
  const fitting = photos.filter((photo) => (room -= Buffer.byteLength(JSON.stringify(photo)) + 1) >= 0);
  return {
    text: writeBattleFile(entries, { ...annex, photos: fitting }),
    photosLeftOut: photos.length - fitting.length,
  };
}

function writeFile({ log, annex }: BattleFileContents): Written {
  return writtenWithin({ entries: entriesIn(log), annex });
}

export const writeFileJob = defineJob('writeFile', 'reports', 'Writing the battle file', writeFile);
