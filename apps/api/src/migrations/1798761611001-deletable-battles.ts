import type { MigrationInterface, QueryRunner } from 'typeorm';

// Only a battle with no creator and nobody in it can be marked for deletion. An import is one until it is revealed.
const CHANGES = `
  CREATE FUNCTION is_anybody_in(battle uuid) RETURNS boolean LANGUAGE sql STABLE AS $$
    SELECT EXISTS (SELECT FROM seat WHERE battle_id = $1 AND guest_id IS NOT NULL)
        OR EXISTS (SELECT FROM game WHERE battle_id = $1)
  $$;
  DROP TRIGGER battle_stays_revealed ON battle;
  CREATE TRIGGER battle_stays_revealed BEFORE UPDATE OF ruleset ON battle FOR EACH ROW
    WHEN (NEW.ruleset = '' AND (OLD.creator_id IS NOT NULL OR is_anybody_in(OLD.id)))
    EXECUTE FUNCTION refuse_log_change();
  ALTER TABLE battle ENABLE ALWAYS TRIGGER battle_stays_revealed;
`;

export class DeletableBattles implements MigrationInterface {
  readonly name = 'DeletableBattles1798761611001';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CHANGES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone. Restore a backup from before it.'));
  }
}
