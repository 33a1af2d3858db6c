import type { Arrow } from '@sandtable/battle';
import { Column, Entity, type MigrationInterface, type QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';
import { ATTACHED_COLUMNS, AttachedRow } from '../battle-files/attached-row';

@Entity('note')
export class NoteRow extends AttachedRow {
  @Column('boolean') shared!: boolean;
  @Column('text') text!: string;
  @Column('json') arrows!: Arrow[];
}

class NoteTable implements MigrationInterface {
  readonly name = 'Notes1798156803000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE note (${ATTACHED_COLUMNS},
        shared boolean NOT NULL,
        text text NOT NULL,
        arrows json NOT NULL
      );
      CREATE INDEX note_by_battle ON note (battle_id, created_at);
      CREATE INDEX note_by_guest ON note (guest_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE note');
  }
}

export const notesTables: Tables = { entities: [NoteRow], migrations: [NoteTable] };
