import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
  CREATE TABLE webhook (
    id uuid PRIMARY KEY,
    guest_id uuid REFERENCES account ON DELETE CASCADE,
    club_id uuid REFERENCES club ON DELETE CASCADE,
    sponsor_id uuid,
    created_at timestamptz NOT NULL,
    name text NOT NULL,
    url text NOT NULL,
    format text NOT NULL,
    events text[] NOT NULL,
    turn_delay_seconds integer NOT NULL,
    secret text NOT NULL,
    old_secret text,
    old_secret_until timestamptz,
    pause_cause text,
    delivered_at timestamptz,
    lease uuid,
    busy_until timestamptz,
    CHECK ((guest_id IS NULL) <> (club_id IS NULL))
  );
  CREATE INDEX webhook_by_guest ON webhook (guest_id);
  CREATE INDEX webhook_by_club ON webhook (club_id);

  CREATE TABLE webhook_delivery (
    id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    webhook_id uuid NOT NULL REFERENCES webhook ON DELETE CASCADE,
    created_at timestamptz NOT NULL DEFAULT date_trunc('milliseconds', clock_timestamp()),
    facts jsonb NOT NULL,
    status text NOT NULL DEFAULT 'pending',
    due_at timestamptz DEFAULT clock_timestamp(),
    failures integer NOT NULL DEFAULT 0,
    attempts json NOT NULL DEFAULT '[]',
    CHECK ((status = 'pending') = (due_at IS NOT NULL))
  );
  CREATE INDEX delivery_by_webhook ON webhook_delivery (webhook_id, created_at, id);
  CREATE INDEX delivery_by_due_time ON webhook_delivery (webhook_id, due_at) WHERE due_at IS NOT NULL;
`;

export class Webhooks implements MigrationInterface {
  readonly name = 'Webhooks1798156807000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_delivery, webhook');
  }
}
