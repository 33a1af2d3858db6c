import type { MigrationInterface, QueryRunner } from 'typeorm';

// Empty `new_values` change nothing. Being newer, they replace the secrets in every copy that is merged with them.
const FORGETTING = `
  CREATE OR REPLACE FUNCTION record_ending() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      IF TG_OP = 'DELETE' THEN
        EXECUTE format('UPDATE ending SET new_values = %L, at = DEFAULT
                        WHERE table_name = %L AND key = %s AND new_values <> %1$L',
          '{}', TG_TABLE_NAME, TG_ARGV[0]) USING OLD;
      END IF;
      EXECUTE format('INSERT INTO ending VALUES (%L, %s, %L, %s) ON CONFLICT (table_name, key, kind)
                      DO UPDATE SET new_values = excluded.new_values, at = excluded.at',
        TG_TABLE_NAME, TG_ARGV[0], TG_NAME, TG_ARGV[1]) USING OLD, NEW;
      RETURN NULL;
    END
  $$;

  CREATE FUNCTION announce_ending() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      RAISE INFO 'sandtable: ending';
      RETURN NULL;
    END
  $$;
  CREATE TRIGGER announced AFTER INSERT ON ending EXECUTE FUNCTION announce_ending()`;

/** A row that is deleted leaves no secret in the record, and a new ending is announced. */
export class ForgetfulEndings implements MigrationInterface {
  readonly name = 'ForgetfulEndings1798761614002';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(FORGETTING);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: a restore would bring back access.'));
  }
}
