import type { MigrationInterface, QueryRunner } from 'typeorm';

const RANDOM = `replace(gen_random_uuid()::text || gen_random_uuid(), '-', '')`;

const CHANGES = `
  ALTER TABLE account ADD calendar_salt uuid NOT NULL DEFAULT gen_random_uuid();

  -- Every reader had the same view key, so it cannot be tied to anybody's right.
  ALTER TABLE competition
    DROP view_key,
    ADD secret text NOT NULL DEFAULT ${RANDOM},
    ADD widget_key text NOT NULL DEFAULT ${RANDOM},
    ADD claims_open boolean NOT NULL DEFAULT true,
    ADD plain_key_holders uuid[];
  ALTER TABLE entrant ADD hall_claim json;

  CREATE TABLE keyed_seat (
    battle_id uuid REFERENCES battle ON DELETE CASCADE,
    seat text,
    guest_id uuid,
    entrant_id uuid NOT NULL REFERENCES entrant ON DELETE CASCADE,
    key text,
    concerns uuid[] NOT NULL,
    is_ended boolean NOT NULL DEFAULT false,
    PRIMARY KEY (battle_id, seat, guest_id)
  );

  UPDATE competition SET plain_key_holders =
    ARRAY(SELECT guest_id FROM membership WHERE club_id = competition.club_id AND role <> 'member');

  UPDATE competition SET claims_open = false WHERE NOT check_in_open
    AND id IN (SELECT subject_id FROM audit_entry WHERE action IN ('check-in-set', 'absent-dropped'));

  -- The hall gave out the entrant's own key. It goes on as a claim, which an organiser can see and cancel.
  UPDATE entrant SET key = ${RANDOM}, key_taken = false, hall_claim = json_build_object(
      'id', gen_random_uuid(), 'keyHash', encode(sha256(convert_to(key, 'UTF8')), 'hex'),
      'claimant', '', 'browser', 'A browser', 'at', round(extract(epoch FROM line.created_at) * 1000))
  FROM (SELECT DISTINCT ON (subject_id, player) subject_id, substring(summary, '[{]@([^}]*)[}]') AS player, action, created_at
        FROM audit_entry WHERE action IN ('link-claimed', 'link-renewed')
        ORDER BY subject_id, player, created_at DESC) AS line
  WHERE key_taken AND subject_id = competition_id AND line.player = player_id::text AND action = 'link-claimed';

  INSERT INTO keyed_seat (battle_id, seat, guest_id, entrant_id, concerns)
  SELECT seat.battle_id, seat, seat.guest_id, entrant.id, ARRAY[entrant.id]
  FROM game JOIN seat ON seat.battle_id = game.battle_id
    JOIN entrant ON entrant.id = CASE seat WHEN 'blue' THEN first_id WHEN 'red' THEN second_id END
    JOIN player ON player.id = player_id
  WHERE awaits_battle AND seat.guest_id IS NOT NULL AND player.guest_id IS NULL AND former_guest_id IS NULL;
`;

export class CompetitionKeys implements MigrationInterface {
  readonly name = 'CompetitionKeys1798761604020';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CHANGES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: the view keys are gone.'));
  }
}
