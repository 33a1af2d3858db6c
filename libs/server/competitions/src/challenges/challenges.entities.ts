import type { SetupRequest } from '@sandtable/battle';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ChallengeStatus, ChallengeTerms } from './challenges.shapes';

@Entity('challenge')
export class ChallengeRow {
  @PrimaryColumn('uuid') id!: string;
  /** Either person is null in a rematch whose battle has yet to be ended after their erasure. */
  @Column('uuid', { name: 'from_id', nullable: true }) fromId!: string | null;
  @Column('uuid', { name: 'to_id', nullable: true }) toId!: string | null;
  @Column('uuid', { name: 'club_id', nullable: true }) clubId!: string | null;
  @Column('uuid', { name: 'rematch_of', nullable: true }) rematchOf!: string | null;
  @Column('uuid', { name: 'battle_id', nullable: true }) battleId!: string | null;
  @Column('boolean', { name: 'on_board' }) onBoard!: boolean;
  @Column('text') status!: ChallengeStatus;
  @Column('json') terms!: ChallengeTerms;
  /** What its battle is to be made from, while it is open. It holds the scenario's secrets. */
  @Column('json', { nullable: true }) setup!: SetupRequest | null;
  @Column('text') message!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'changed_at' }) changedAt!: Date;
  @Column('timestamptz', { name: 'expires_at' }) expiresAt!: Date;
}
