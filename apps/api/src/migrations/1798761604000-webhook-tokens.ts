import type { MigrationInterface, QueryRunner } from 'typeorm';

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

export class WebhookTokens implements MigrationInterface {
  readonly name = 'WebhookTokens1798761604000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TOKEN_IDS);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE webhook DROP COLUMN token_ids');
  }
}
