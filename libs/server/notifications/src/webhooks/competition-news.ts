import { playersOf } from '@sandtable/competition';
import type { EntityManager } from 'typeorm';
import type { Head, Sheet } from '../../../competitions/src/store/sheet';
import type { CompetitionFacts } from './messages/facts';

const QUEUE = `
  INSERT INTO webhook_delivery (webhook_id, facts)
  SELECT listener.id, facts FROM json_to_recordset($1) AS news (facts jsonb, people uuid[]),
    LATERAL (
      SELECT id FROM webhook
      WHERE pause_cause IS NULL AND facts->>'event' = ANY(events) AND (guest_id = ANY(people) OR club_id = $2)
      FOR KEY SHARE SKIP LOCKED) AS listener`;

/** A club's webhook knows what any member may. */
export function isOpenToMembers({ visibility, status }: Head): boolean {
  return visibility !== 'private' && status !== 'draft';
}

/** In the transaction that stores the sheet. It writes a row for each webhook that listens. */
export async function queueCompetitionNews(manager: EntityManager, sheet: Sheet): Promise<void> {
  const { head, news } = sheet;
  if (news.length === 0) return;
  const items = news.map((item) => {
    const games = item.event === 'roundPublished' ? sheet.gamesOf(item.round) : [item.game];
    const facts: CompetitionFacts =
      item.event === 'roundPublished'
        ? { event: item.event, competitionId: head.id, roundId: item.round.id }
        : { event: item.event, competitionId: head.id, gameId: item.game.id, ...item.settled };
    return { facts, people: games.flatMap(playersOf).flatMap((id) => sheet.entrant(id).guestId ?? []) };
  });
  await manager.query(QUEUE, [JSON.stringify(items), isOpenToMembers(head) ? head.clubId : null]);
}
