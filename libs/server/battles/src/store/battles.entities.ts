import type { Seat, Setup } from '@sandtable/battle';
import type { Visibility } from '@sandtable/server-identity';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Progress } from '../rules/progress';
import type { Briefing } from '../scenarios/scenarios.shapes';
import type { ForkParent } from './fork-parent';

/** The public part of a battle's setup. */
export interface Terms extends Pick<Setup, 'table' | 'dice' | 'clock' | 'correspondence'> {
  scenario: Briefing;
}

@Entity('battle')
export class BattleRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'creator_id', nullable: true }) creatorId!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('text') ruleset!: string;
  /** Keys the spectator link, and the dice until a restore sets `dice_secret`. So it cannot be stored as a hash. */
  @Column('text') secret!: string;
  @Column('json') terms!: Terms;
  @Column('boolean') imported!: boolean;
  /** False for a file whose orders this server could not judge again when it was imported. */
  @Column('boolean', { name: 'decisions_checked', default: true }) decisionsChecked!: boolean;
  /** Of an imported file's log and annex, by which a second copy of it is known. */
  @Column('text', { name: 'file_digest', nullable: true }) fileDigest?: string | null;
  @Column('text') visibility!: Visibility;
  @Column('uuid', { name: 'club_id', nullable: true }) clubId!: string | null;
  /** Null unless it is a fork. */
  @Column('json', { nullable: true }) parent!: ForkParent | null;
  @Column('integer', { name: 'bot_pace' }) botPace!: number;
  @Column('json') progress!: Progress;
  @Column('timestamptz', { name: 'due_at', nullable: true }) dueAt!: Date | null;
}

@Entity('seat')
export class SeatRow {
  @PrimaryColumn('uuid', { name: 'battle_id' }) battleId!: string;
  @PrimaryColumn('text') seat!: Seat;
  @Column('uuid', { name: 'guest_id', nullable: true }) guestId!: string | null;
  /** In doubles, a second person who commands this side as its holder does. The log names only the holder. */
  @Column('uuid', { name: 'partner_id', nullable: true }) partnerId!: string | null;
  @Column('text', { nullable: true }) bot!: string | null;
  /** Shown while no guest gives the seat a name: from a file, or from a roster. */
  @Column('text', { name: 'imported_name', nullable: true }) importedName!: string | null;
  @Column('text', { name: 'invitation_hash', nullable: true }) invitationHash!: string | null;
  /** Set while the invitation is to a seat that is already taken: how the seat will pass if it is used. */
  @Column('text', { nullable: true }) offer!: 'handedOver' | 'offeredAgain' | null;
  /** Whose the latest `offeredAgain` was: the umpire's, or else the creator's. */
  @Column('boolean', { name: 'offered_by_umpire', default: false }) offeredByUmpire!: boolean;
  /** Those who lost the seat to somebody else's offer. They may still watch. */
  @Column('uuid', { name: 'former_holders', array: true, nullable: true }) formerHolders!: string[] | null;
  /** False with a guest means that the seat is reserved for them. */
  @Column('boolean') claimed!: boolean;
}

/** Why the umpire gave an order. It lies outside the log, so that it can be erased. */
@Entity('reason')
export class ReasonRow {
  @PrimaryColumn('uuid', { name: 'battle_id' }) battleId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') text!: string;
}
