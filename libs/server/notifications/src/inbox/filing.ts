import type { EntityManager } from 'typeorm';
import { filingOf, type Facts, type Filing, type Notice } from './facts';
import type { InboxTimes } from './limits';
import { IS_TRUE } from './truth';

type Telling = Notice & NonNullable<Filing['tells']>;

/** A battle's closing entry follows that of the order which ended it. */
const IS_OWN_ORDER = `EXISTS (SELECT FROM entry JOIN seat USING (battle_id, seat)
  WHERE battle_id = told.battle_id AND told.guest_id IN (seat.guest_id, seat.partner_id)
    AND seq = (facts->>'seq')::int - (told.kind = 'battleFinished')::int)`;

/** Each step is by a key: the embedded database has no statistics to plan a join with. */
const ENTRANT = `(SELECT coalesce(
    (SELECT id FROM entrant WHERE competition_id = told.competition_id AND player_id = player.id),
    (SELECT id FROM (SELECT id, competition_id FROM entrant WHERE partner_id = player.id OFFSET 0) AS pairs
     WHERE competition_id = told.competition_id))
  FROM player WHERE guest_id = told.guest_id AND club_id = (SELECT club_id FROM competition WHERE id = told.competition_id))`;

/** Tells everybody at once, and has their browsers and mailboxes looked at once the time for gathering has passed. */
const TELL = `
  WITH told AS (
    SELECT DISTINCT ON (topic, guest_id) place, topic, kind, facts, "createdAt", guest_id,
      (facts->>'battleId')::uuid AS battle_id, (facts->>'competitionId')::uuid AS competition_id
    FROM json_to_recordset($1) AS given(place int, topic text, kind text, facts jsonb, people uuid[], "createdAt" timestamptz),
      unnest(people) AS guest_id
    ORDER BY topic, guest_id, place DESC
  ), added AS (
    INSERT INTO notification (guest_id, topic, kind, facts, battle_id, competition_id, entrant_id, created_at)
    SELECT guest_id, topic, kind, facts, battle_id, competition_id,
      CASE WHEN competition_id IS NOT NULL THEN ${ENTRANT} END, "createdAt"
    FROM told WHERE EXISTS (SELECT FROM guest WHERE id = guest_id) AND (battle_id IS NULL OR NOT ${IS_OWN_ORDER})
    ORDER BY place
    ON CONFLICT (topic, guest_id) DO UPDATE SET id = excluded.id, seq = excluded.seq, kind = excluded.kind,
      facts = excluded.facts, created_at = excluded.created_at, is_read = false
    WHERE excluded.kind <> 'deadline' OR excluded.facts <> notification.facts
    RETURNING guest_id, seq
  ), latest AS (
    SELECT guest_id, max(seq) AS seq FROM added GROUP BY guest_id
  ), woken AS (
    UPDATE notification_route AS route
    SET wanted_seq = seq, due_at = coalesce(due_at, now() + ($2::jsonb->>kind)::int * interval '1 millisecond')
    FROM latest WHERE route.guest_id = latest.guest_id AND $2::jsonb ? kind AND NOT is_off
  ) SELECT guest_id AS id FROM latest`;

/** Deletes the notifications `n` that a condition picks, and gives their owners. */
export async function clear(
  manager: EntityManager,
  condition: string,
  values: unknown[] = [],
): Promise<string[]> {
  const owners = await manager.query<{ id: string }[]>(
    `WITH cleared AS (DELETE FROM notification AS n WHERE ${condition} RETURNING guest_id)
     SELECT DISTINCT guest_id AS id FROM cleared`,
    values,
  );
  return owners.map(({ id }) => id);
}

/** What notices come to when they are taken in order. A turn that has already ended is never written. */
function netEffectOf(notices: Notice[]): { ended: string[]; tellings: Telling[] } {
  const [ended, byTopic] = [new Set<string>(), new Map<string, Telling[]>()];
  for (const notice of notices) {
    const { ends = [], tells } = filingOf(notice.facts);
    for (const topic of ends) {
      ended.add(topic);
      byTopic.delete(topic);
    }
    if (tells && notice.people.length > 0)
      byTopic.set(tells.topic, [...(byTopic.get(tells.topic) ?? []), { ...notice, ...tells }]);
  }
  return { ended: [...ended], tellings: [...byTopic.values()].flat() };
}

const IS_IN_DOUBT = 'competition_id = ANY($1) AND (competition_id = ANY($2) OR entrant_id = ANY($3))';

/** Clears what changes to competitions have made untrue. */
async function clearOvertaken(
  manager: EntityManager,
  changes: Extract<Facts, { event: 'competitionChanged' }>[],
): Promise<string[]> {
  if (changes.length === 0) return [];
  const values = [
    changes.map(({ competitionId }) => competitionId),
    changes.flatMap(({ competitionId, onlyEntrants }) => (onlyEntrants ? [] : competitionId)),
    changes.flatMap(({ onlyEntrants }) => onlyEntrants ?? []),
  ];
  // `IS_TRUE` is slow to plan, and most results concern no notification.
  const any = await manager.query<unknown[]>(`SELECT FROM notification WHERE ${IS_IN_DOUBT} LIMIT 1`, values);
  return any.length > 0 ? clear(manager, `${IS_IN_DOUBT} AND NOT ${IS_TRUE}`, values) : [];
}

/** Puts notices into inboxes, in four statements at most. It gives the people whose inboxes have changed. */
export async function file(
  manager: EntityManager,
  notices: Notice[],
  gatherMs: InboxTimes['gatherMs'],
): Promise<string[]> {
  const { ended, tellings } = netEffectOf(notices);
  const changes = notices.flatMap(({ facts }) => (facts.event === 'competitionChanged' ? facts : []));
  const given = JSON.stringify(tellings.map((telling, place) => ({ ...telling, place })));
  const cleared = ended.length > 0 ? await clear(manager, 'topic = ANY($1)', [ended]) : [];
  const told =
    tellings.length > 0 ? await manager.query<{ id: string }[]>(TELL, [given, JSON.stringify(gatherMs)]) : [];
  const overtaken = await clearOvertaken(manager, changes);
  return [...cleared, ...told.map(({ id }) => id), ...overtaken];
}
