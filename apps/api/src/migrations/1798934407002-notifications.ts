import type { MigrationInterface, QueryRunner } from 'typeorm';

// Orders write to `queued_notice`, so it has no key that could make one fail or wait.
// A notification has no foreign key to what it is about: it is deleted once it is found to be untrue.
const TABLES = `
  CREATE TABLE queued_notice (
    id bigserial,
    created_at timestamptz NOT NULL DEFAULT now(),
    facts jsonb NOT NULL,
    people uuid[] NOT NULL
  );

  CREATE TABLE notification (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    seq bigserial,
    guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
    topic text NOT NULL,
    kind text NOT NULL,
    facts jsonb NOT NULL,
    battle_id uuid,
    competition_id uuid,
    entrant_id uuid,
    created_at timestamptz NOT NULL,
    is_read boolean NOT NULL DEFAULT false,
    CONSTRAINT notification_once UNIQUE (topic, guest_id)
  );
  CREATE INDEX notification_by_guest ON notification (guest_id, is_read);
  CREATE INDEX notification_by_competition ON notification (competition_id) WHERE competition_id IS NOT NULL;

  CREATE TABLE notification_choice (
    guest_id uuid REFERENCES guest ON DELETE CASCADE,
    channel text,
    kind text,
    is_on boolean NOT NULL,
    PRIMARY KEY (guest_id, channel, kind)
  );

  CREATE TABLE notification_route (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    guest_id uuid NOT NULL REFERENCES guest ON DELETE CASCADE,
    kind text NOT NULL,
    credential_id uuid UNIQUE REFERENCES credential (id) ON DELETE CASCADE,
    subscription jsonb,
    unsubscribe_token text UNIQUE,
    is_off boolean NOT NULL DEFAULT false,
    since timestamptz NOT NULL DEFAULT date_trunc('milliseconds', now()),
    wanted_seq bigint NOT NULL DEFAULT 0,
    sent_seq bigint NOT NULL DEFAULT 0,
    due_at timestamptz,
    failures integer NOT NULL DEFAULT 0,
    lease uuid
  );
  CREATE INDEX route_by_guest ON notification_route (guest_id);
  CREATE UNIQUE INDEX mail_route_once ON notification_route (guest_id, kind) WHERE kind <> 'push';
  CREATE INDEX route_by_due_time ON notification_route (due_at) WHERE due_at IS NOT NULL;
  CREATE TRIGGER is_off_changed AFTER UPDATE OF is_off ON notification_route FOR EACH ROW
    WHEN (OLD.is_off <> NEW.is_off)
    EXECUTE FUNCTION record_ending($$jsonb_build_object('id', ($1).id)$$, $$jsonb_build_object('is_off', ($2).is_off)$$);

  CREATE TABLE push_key (
    is_only boolean PRIMARY KEY DEFAULT true CHECK (is_only),
    public_key text NOT NULL,
    private_key text NOT NULL
  )`;

export class Notifications implements MigrationInterface {
  readonly name = 'Notifications1798934407002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(
      'DROP TABLE queued_notice, notification, notification_choice, notification_route, push_key',
    );
  }
}
