import type { FiledPhoto } from '@sandtable/battle';
import { Column, Entity, type MigrationInterface, type QueryRunner } from 'typeorm';
import type { Tables } from '../../../platform/src/common/feature';
import { ATTACHED_COLUMNS, AttachedRow } from '../battle-files/attached-row';

@Entity('photo')
export class PhotoRow extends AttachedRow {
  @Column('text') caption!: string;
  @Column('text') type!: FiledPhoto['type'];
  @Column('integer') width!: number;
  @Column('integer') height!: number;
  @Column('bytea') bytes!: Buffer;
}

class PhotoTable implements MigrationInterface {
  readonly name = 'Photos1798156804000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE photo (${ATTACHED_COLUMNS},
        caption text NOT NULL,
        type text NOT NULL,
        width integer NOT NULL,
        height integer NOT NULL,
        bytes bytea NOT NULL
      );
      CREATE INDEX photo_by_battle ON photo (battle_id, created_at);
      CREATE INDEX photo_by_guest ON photo (guest_id);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE photo');
  }
}

export const photosTables: Tables = { entities: [PhotoRow], migrations: [PhotoTable] };
