import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('scenario_draft')
export class DraftRow {
  @PrimaryColumn('uuid', { name: 'guest_id' }) guestId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('timestamptz', { name: 'edited_at' }) editedAt!: Date;
  @Column('text') content!: string;
}
