import type { MigrationInterface, QueryRunner } from 'typeorm';

/**
 * Release 0.1.0 had version 1 of each game's rules, and imported a file of any other without judging its orders.
 * The setup is found in the text, because Postgres cannot take apart JSON that holds an escaped NUL.
 */
const CHANGES = `
  ALTER TABLE battle ADD decisions_checked boolean NOT NULL DEFAULT true;
  UPDATE battle SET decisions_checked = false WHERE imported AND EXISTS
    (SELECT FROM entry WHERE battle_id = battle.id AND seq = 1 AND events::text ~ '[{,]"rulesVersion":(?!1[,}])');
`;

export class DecisionsChecked implements MigrationInterface {
  readonly name = 'DecisionsChecked1798761603003';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(CHANGES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE battle DROP COLUMN decisions_checked');
  }
}
