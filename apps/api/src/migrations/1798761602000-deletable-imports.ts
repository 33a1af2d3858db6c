import type { MigrationInterface, QueryRunner } from 'typeorm';

// Only an import's own first transaction can mark a battle as unfinished, so no other log can be made deletable.
const CHANGES = `
  CREATE FUNCTION is_unfinished_import(uuid) RETURNS boolean LANGUAGE sql STABLE
    AS $$ SELECT EXISTS (SELECT FROM battle WHERE id = $1 AND ruleset = '') $$;
  DROP TRIGGER entry_is_immutable ON entry;
  CREATE TRIGGER entry_is_immutable BEFORE UPDATE OR DELETE ON entry
    FOR EACH ROW WHEN (NOT is_unfinished_import(OLD.battle_id)) EXECUTE FUNCTION refuse_log_change();
  CREATE TRIGGER entry_is_never_emptied BEFORE TRUNCATE ON entry
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_log_change();
  ALTER TABLE entry ENABLE ALWAYS TRIGGER entry_is_immutable, ENABLE ALWAYS TRIGGER entry_is_never_emptied;

  CREATE TRIGGER battle_stays_revealed BEFORE UPDATE OF ruleset ON battle
    FOR EACH ROW WHEN (NEW.ruleset = '' AND NOT (OLD.imported AND OLD.xmin = pg_current_xact_id()::xid))
    EXECUTE FUNCTION refuse_log_change();
  ALTER TABLE battle ENABLE ALWAYS TRIGGER battle_stays_revealed;
  CREATE INDEX battle_unfinished_import ON battle (id) WHERE ruleset = '';
`;

export class DeletableImports implements MigrationInterface {
  readonly name = 'DeletableImports1798761602000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CHANGES);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone. Restore a backup from before it.'));
  }
}
