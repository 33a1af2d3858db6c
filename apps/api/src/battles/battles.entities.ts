import type { Seat, Setup } from '@sandtable/battle';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Progress } from '../log/progress';
import type { Briefing } from '../scenarios/scenarios.shapes';

/** The public part of a battle's setup. */
export interface Terms extends Pick<Setup, 'table' | 'dice' | 'clock'> {
  scenario: Briefing;
}

@Entity('battle')
export class BattleRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'creator_id', nullable: true }) creatorId!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('text') ruleset!: string;
  /** Keys the dice, so it cannot be stored as a hash. */
  @Column('text') secret!: string;
  @Column('json') terms!: Terms;
  @Column('boolean') imported!: boolean;
  @Column('integer', { name: 'bot_pace' }) botPace!: number;
  @Column('json') progress!: Progress;
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
}

@Entity('seat')
export class SeatRow {
  @PrimaryColumn('uuid', { name: 'battle_id' }) battleId!: string;
  @PrimaryColumn('text') seat!: Seat;
  @Column('uuid', { name: 'guest_id', nullable: true }) guestId!: string | null;
  @Column('text', { nullable: true }) bot!: string | null;
  @Column('text', { name: 'imported_name', nullable: true }) importedName!: string | null;
  @Column('text', { name: 'invitation_hash', nullable: true }) invitationHash!: string | null;
  @Column('boolean') claimed!: boolean;
}
