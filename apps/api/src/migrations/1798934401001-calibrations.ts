import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Calibrations implements MigrationInterface {
  readonly name = 'Calibrations1798934401001';

  /** Each coached battle keeps a copy of its scenario's calibration, so the last one deleted takes it along. */
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE coaching ADD scenario_digest text, ADD calibration text');
    await runner.query('CREATE INDEX coaching_scenario ON coaching (scenario_digest)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE coaching DROP scenario_digest, DROP calibration');
  }
}
