import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Competitions keep the tie-breaks that they began with, and stay in or out of the ratings. */
export class StandingsRules implements MigrationInterface {
  readonly name = 'StandingsRules1798761609000';

  async up(runner: QueryRunner): Promise<void> {
    // As text, since `jsonb` refuses some strings that `json` holds.
    await runner.query(`
      ALTER TABLE entrant ADD tie_rank integer, ADD half_point_byes json NOT NULL DEFAULT '[]';
      UPDATE competition SET
        settings = (left(settings::text, -1) || ',"unplayedRounds":'
          || CASE WHEN status IN ('running', 'finished') THEN '"ignored"}' ELSE '"fide"}' END)::json,
        arrangements = (left(arrangements::text, -1) || ',"timeZone":"UTC","rated":'
          || (visibility <> 'private')::text || '}')::json`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('This migration cannot be undone: that would change standings.'));
  }
}
