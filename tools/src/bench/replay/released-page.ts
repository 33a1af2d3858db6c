// A page's script, bundled with the domain of version 0.1.0. That cannot verify today's files, so it plays its own.
import { armourBattles } from '@sandtable/armour-battles';
import { readBattleFile, SIDES, timelineOf, verify, writeBattleFile } from '@sandtable/battle';
import { Replay, reviewOf } from '@sandtable/review';
import * as z from 'zod';
import { manoeuvres } from '../samples/manoeuvres';

// The dashboard's Content-Security-Policy does not let zod compile its schemas.
z.config({ jitless: true });

const released = {
  play: (entries: number): string => writeBattleFile(manoeuvres(entries)),

  /** What that version's page did with a file's text before it gave a verdict. */
  open(text: string): void {
    const read = readBattleFile(text);
    const verified = read.ok && verify([armourBattles], read.value.entries);
    if (!verified || !verified.ok || !verified.decisionsChecked) throw new Error('0.1.0 refused its file.');
    const { entries } = read.value;
    Replay.of(verified.ruleset, entries);
    reviewOf(verified.ruleset, entries);
    for (const eyes of ['umpire', ...SIDES] as const) timelineOf(verified.ruleset, entries, eyes);
  },
};

Object.assign(globalThis, { released });
