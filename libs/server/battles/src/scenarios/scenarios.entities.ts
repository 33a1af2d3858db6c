import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Briefing } from './scenarios.shapes';

@Entity('saved_scenario')
export class SavedScenarioRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'guest_id' }) guestId!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'saved_at' }) savedAt!: Date;
  @Column('json') briefing!: Briefing;
  @Column('text') text!: string;
  @Column('text', { nullable: true }) pack!: string | null;
}

@Entity('scenario_draft')
export class DraftRow {
  @PrimaryColumn('uuid', { name: 'guest_id' }) guestId!: string;
  @PrimaryColumn('text') id!: string;
  @Column('timestamptz', { name: 'edited_at' }) editedAt!: Date;
  @Column('text') content!: string;
}
