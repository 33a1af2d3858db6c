import * as z from 'zod';
import { nameSchema } from '../contract/scenario';
import { seatSchema } from '../contract/seat-schemas';
import type { BattleFile } from './battle-file';
import { unstorablePart } from './problems';
import { ANNEX_LIMITS } from './annex-limits';

const coordinate = z.int().min(-100_000).max(100_000);

const arrowEndSchema = z
  .strictObject({
    x: coordinate.describe('Across the table, in hundredths of an inch.'),
    y: coordinate.describe('Down the table, in hundredths of an inch.'),
  })
  .meta({ id: 'ArrowEnd', description: 'A place on the map.' });

const arrowSchema = z
  .strictObject({
    from: arrowEndSchema.describe('Its tail.'),
    to: arrowEndSchema.describe('Its head.'),
  })
  .meta({ id: 'NoteArrow', description: 'An arrow drawn on the map.' });

export const noteTextSchema = z.string().trim().max(ANNEX_LIMITS.noteCharacters);
export const arrowsSchema = z.array(arrowSchema).max(ANNEX_LIMITS.arrowsPerNote);
export const captionSchema = z.string().trim().max(ANNEX_LIMITS.captionCharacters);

const signed = {
  seq: z.int().min(1),
  author: nameSchema.nullable().catch(null),
  seat: seatSchema.nullable().catch(null),
  /** Milliseconds since 1970, before the year 3000. */
  at: z.int().min(0).max(32e12).catch(0),
};

const filedNoteSchema = z.object({
  ...signed,
  text: noteTextSchema.default(''),
  arrows: arrowsSchema.default([]),
});

const filedPhotoSchema = z.object({
  ...signed,
  /** What the server that wrote the file calls it. */
  id: z.uuid().optional().catch(undefined),
  caption: captionSchema.default(''),
  type: z.enum(['image/jpeg', 'image/png']),
  /** Base64. */
  data: z
    .string()
    .max(Math.ceil(ANNEX_LIMITS.photoBytes / 3) * 4)
    .regex(/^[A-Za-z0-9+/]+={0,2}$/),
});

const filedReasonSchema = z.object({ seq: z.int().min(1), text: z.string().max(1000) });

export type Arrow = z.infer<typeof arrowSchema>;
export type FiledNote = z.infer<typeof filedNoteSchema>;
export type FiledPhoto = z.infer<typeof filedPhotoSchema>;
export type FiledReason = z.infer<typeof filedReasonSchema>;

type Filed = Pick<BattleFile, 'entries' | 'annex'>;

/** The annex is outside the chain, so whatever in it is damaged or does not fit the log is left out. */
function itemsIn<Item extends { seq: number }>(
  { annex, entries }: Filed,
  name: string,
  schema: z.ZodType<Item>,
  most: number,
): Item[] {
  const items = annex[name];
  return (Array.isArray(items) ? items.slice(0, most) : [])
    .flatMap((item) => schema.safeParse(item).data ?? [])
    .filter((item) => item.seq <= entries.length && !unstorablePart(item))
    .sort((a, b) => a.seq - b.seq);
}

export function notesIn(file: Filed): FiledNote[] {
  return itemsIn(file, 'notes', filedNoteSchema, ANNEX_LIMITS.sharedNotes);
}

export function photosIn(file: Filed): FiledPhoto[] {
  return itemsIn(file, 'photos', filedPhotoSchema, ANNEX_LIMITS.photos);
}

export function reasonsIn(file: Filed): FiledReason[] {
  const reasons = itemsIn(file, 'reasons', filedReasonSchema, file.entries.length).filter(
    ({ seq }) => file.entries[seq - 1]?.seat === 'umpire',
  );
  return [...new Map(reasons.map((reason) => [reason.seq, reason])).values()];
}

/** For an `img`. Its type and its data have been checked, so it can be nothing but an image. */
export function dataUrlOf({ type, data }: FiledPhoto): string {
  return `data:${type};base64,${data}`;
}
