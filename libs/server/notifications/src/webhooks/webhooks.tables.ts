import type { MigrationInterface, QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';
import { DeliveryRow, WebhookRow } from './webhooks.entities';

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

class Webhooks implements MigrationInterface {
  readonly name = 'Webhooks1798156807000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhook_delivery, webhook');
  }
}

/**
 * Nobody noted which token made the webhooks so far, so each rests on every token that could have. A club's that
 * has no sponsor was made by a club's token: if none is left, it gets the id of no token, and stops.
 */
const TOKEN_IDS = `
  ALTER TABLE webhook ADD token_ids uuid[] NOT NULL DEFAULT '{}';
  UPDATE webhook SET token_ids = ARRAY(
    SELECT id FROM credential WHERE 'webhooks' = ANY(scopes) AND (
      credential.guest_id IN (webhook.guest_id, sponsor_id) OR sponsor_id IS NULL AND credential.club_id = webhook.club_id));
  UPDATE webhook SET token_ids = ARRAY[gen_random_uuid()]
  WHERE club_id IS NOT NULL AND sponsor_id IS NULL AND token_ids = '{}';
`;

class WebhookTokens implements MigrationInterface {
  readonly name = 'WebhookTokens1798761604000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TOKEN_IDS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE webhook DROP COLUMN token_ids');
  }
}

export const webhooksTables: Tables = {
  entities: [WebhookRow, DeliveryRow],
  migrations: [Webhooks, WebhookTokens],
};
