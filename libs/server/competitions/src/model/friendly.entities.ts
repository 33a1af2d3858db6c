import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { FriendlyResult } from './friendly-result';
import type { PlayedWith } from './missions';

/** A game outside any competition that its club keeps: one that is rated, or is for a club night. */
@Entity('friendly')
export class FriendlyRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'club_id' }) clubId!: string;
  @Column('text') ruleset!: string;
  /** Places on the roster, so that a result outlives an account. */
  @Column('uuid', { name: 'first_id' }) first!: string;
  @Column('uuid', { name: 'second_id' }) second!: string;
  @Column('boolean') rated!: boolean;
  @Column('json', { name: 'played_with', nullable: true }) playedWith!: PlayedWith | null;
  /** With `place`, null for one that is played online. */
  @Column('timestamptz', { name: 'starts_at', nullable: true }) startsAt!: Date | null;
  @Column('text', { nullable: true }) place!: string | null;
  @Column('uuid', { name: 'battle_id', nullable: true }) battleId!: string | null;
  @Column('text', { name: 'first_says', nullable: true }) firstSays!: FriendlyResult | null;
  @Column('text', { name: 'second_says', nullable: true }) secondSays!: FriendlyResult | null;
  /** When a report that has had no answer becomes the result. */
  @Column('timestamptz', { name: 'stands_at', nullable: true }) standsAt!: Date | null;
  @Column('text', { nullable: true }) outcome!: FriendlyResult | null;
  @Column('timestamptz', { name: 'decided_at', nullable: true }) decidedAt!: Date | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
