import { revisionField } from '@sandtable/server-platform';
import { z } from 'zod';
import { COMPETITION_LIMITS } from '../limits';
import { timeSchema } from '../model/plan.shapes';

const timetableItemSchema = z
  .strictObject({
    title: z.string().trim().min(1).max(120).describe('Such as "Round 1" or "Lunch".'),
    startsAt: timeSchema.describe('In milliseconds since 1970.'),
    endsAt: timeSchema.nullable().default(null).describe('Likewise, if it has an end.'),
  })
  .refine(({ startsAt, endsAt }) => endsAt === null || endsAt > startsAt, {
    path: ['endsAt'],
    message: 'It must end after it starts',
  })
  .meta({ id: 'TimetableItem', description: "One line of an event's timetable." });

const pack = z.string().max(COMPETITION_LIMITS.packCharacters);
const timetable = z.array(timetableItemSchema).max(COMPETITION_LIMITS.timetableItems);

export const pageChangeSchema = z
  .strictObject({
    pack: pack.nullable().default(null).describe('In Markdown. Left out, it stays as it is.'),
    timetable: timetable.nullable().default(null).describe('In any order. Left out, it stays as it is.'),
  })
  .meta({ id: 'EventPageChange', description: "A change to a competition's page." });

export const newAnnouncementSchema = z.object({
  text: z.string().trim().min(1).max(COMPETITION_LIMITS.announcementCharacters).describe('As plain text.'),
});

export const latestSchema = z.object({
  latest: z.int().min(1).max(COMPETITION_LIMITS.announcements).optional(),
});

const announcementSchema = newAnnouncementSchema
  .extend({
    id: z.string().describe("The announcement's id."),
    at: z.number().describe('When it was posted, in milliseconds since 1970.'),
  })
  .meta({ id: 'Announcement', description: 'What the organisers have to tell everybody.' });

export const eventPageSchema = z
  .object({
    pack: pack.describe('The event pack, in Markdown. It is not sanitised: show any HTML in it as text.'),
    timetable: timetable.describe("In order. Show it in the plan's `timeZone`."),
    announcements: z.array(announcementSchema).describe('The latest first.'),
    revision: revisionField('the pack and the timetable', '`updateEventPage`'),
  })
  .meta({ id: 'EventPage', description: "A competition's pack, timetable and announcements." });

export type TimetableItem = z.infer<typeof timetableItemSchema>;
export type PageChange = z.infer<typeof pageChangeSchema>;
export type NewAnnouncement = z.infer<typeof newAnnouncementSchema>;
export type Latest = z.infer<typeof latestSchema>;
export type Announcement = z.infer<typeof announcementSchema>;
export type EventPage = z.infer<typeof eventPageSchema>;
