import {
  conflict,
  ifEdited,
  isUuid,
  notFound,
  revisionOf,
  type Expected,
  queryPrepared,
} from '@sandtable/server-platform';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { COMPETITION_LIMITS } from '../limits';
import type { Change } from '../model/change';
import { AnnouncementRow, EventPageRow } from './event-page.entities';
import type { Announcement, EventPage, PageChange } from './event-page.shapes';

type Written = Pick<EventPage, 'pack' | 'timetable'>;

export async function writtenOn(manager: EntityManager, competitionId: string): Promise<Written> {
  const row = await manager.findOneBy(EventPageRow, { competitionId });
  return { pack: row?.pack ?? '', timetable: row?.timetable ?? [] };
}

export async function announcementsOf(
  manager: EntityManager,
  competitionId: string,
  take?: number,
): Promise<Announcement[]> {
  const rows = await queryPrepared<AnnouncementRow>(
    manager,
    'SELECT id, text, created_at AS "createdAt" FROM announcement WHERE competition_id = $1 ORDER BY created_at DESC LIMIT $2',
    [competitionId, take ?? null],
  );
  return rows.map(({ id, text, createdAt }) => ({ id, text, at: createdAt.getTime() }));
}

export async function eventPageOf(manager: EntityManager, id: string): Promise<EventPage> {
  const written = await writtenOn(manager, id);
  return { ...written, revision: revisionOf(written), announcements: await announcementsOf(manager, id) };
}

/** The timetable and the announcements belong to their own dates, and stay behind. */
export async function copyPack(manager: EntityManager, from: string, competitionId: string): Promise<void> {
  const { pack } = await writtenOn(manager, from);
  if (pack) await manager.insert(EventPageRow, { competitionId, pack, timetable: [] });
}

export function changePage({ pack, timetable }: PageChange, expected: Expected): Change {
  return async (competition, manager) => {
    const competitionId = competition.record.id;
    const present = await writtenOn(manager, competitionId);
    const wanted = {
      pack: pack ?? present.pack,
      timetable: timetable?.toSorted((a, b) => a.startsAt - b.startsAt) ?? present.timetable,
    };
    const edited = ifEdited("The event's page", present, expected);
    if (edited || isDeepStrictEqual(wanted, present)) return edited;
    await manager.upsert(EventPageRow, { competitionId, ...wanted }, ['competitionId']);
    return competition.note(
      'page-changed',
      `Changed the ${wanted.pack === present.pack ? 'timetable' : 'pack'}.`,
    );
  };
}

export function announce(text: string): Change {
  return async (competition, manager) => {
    const competitionId = competition.record.id;
    const earlier = await announcementsOf(manager, competitionId);
    const most = COMPETITION_LIMITS.announcements;
    if (earlier.length >= most)
      return conflict('too-many-announcements', `The limit is ${most} announcements. Delete one first.`);
    // Two of one millisecond keep their order.
    const createdAt = new Date(Math.max(Date.now(), (earlier[0]?.at ?? 0) + 1));
    const id = randomUUID();
    await manager.insert(AnnouncementRow, { id, competitionId, text, createdAt });
    competition.notices.push({ event: 'announcementPosted', announcementId: id });
    return competition.note('announcement-posted', 'Posted an announcement.');
  };
}

export function deleteAnnouncement(id: string): Change {
  return async (competition, manager) => {
    const competitionId = competition.record.id;
    const isDeleted = isUuid(id) && (await manager.delete(AnnouncementRow, { id, competitionId })).affected;
    return isDeleted
      ? competition.note('announcement-deleted', 'Deleted an announcement.')
      : notFound('announcement');
  };
}
