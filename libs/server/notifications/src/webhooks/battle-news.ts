/**
 * Part of the statement that stores entries. It reads that statement's `news (battle_id, seq, kind, side)`,
 * and writes a row for each webhook that listens. A webhook that is being deleted is skipped, so that its
 * foreign key can neither fail an order nor keep it waiting.
 */
export const QUEUE_BATTLE_NEWS = `
  INSERT INTO webhook_delivery (webhook_id, facts, due_at)
  SELECT listener.id,
    jsonb_strip_nulls(jsonb_build_object('event', event, 'battleId', news.battle_id, 'seq', news.seq, 'side', news.side)),
    clock_timestamp() + CASE event WHEN 'yourTurn' THEN turn_delay_seconds ELSE 0 END * interval '1 second'
  FROM news,
    LATERAL (SELECT CASE news.kind WHEN 'turn' THEN 'yourTurn' ELSE 'battleFinished' END AS event) AS named,
    LATERAL (
      SELECT id, turn_delay_seconds FROM webhook
      WHERE pause_cause IS NULL AND event = ANY(events) AND (
        guest_id = ANY(ARRAY(
          SELECT guest_id FROM seat WHERE battle_id = news.battle_id AND seat = coalesce(news.side, seat)))
        OR club_id = (SELECT club_id FROM battle WHERE id = news.battle_id AND visibility <> 'private'))
      FOR KEY SHARE SKIP LOCKED) AS listener
  WHERE EXISTS (SELECT FROM webhook)`;
