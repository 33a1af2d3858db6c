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
