import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ClubRole } from '../callers/roles';

@Entity('club')
export class ClubRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') name!: string;
  @Column('text') description!: string;
  @Column('boolean', { name: 'is_public' }) isPublic!: boolean;
  @Column('boolean', { name: 'is_sample' }) isSample!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

@Entity('membership')
export class MembershipRow {
  @PrimaryColumn('uuid', { name: 'club_id' }) clubId!: string;
  @PrimaryColumn('uuid', { name: 'guest_id' }) guestId!: string;
  @Column('text') role!: ClubRole;
  /** Whether the account was made by one of this club's links. */
  @Column('boolean', { name: 'sponsored', default: false }) madeByClub!: boolean;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

/** Joining deletes it. A declined one stays, so that they cannot ask again at once. */
@Entity('join_request')
export class JoinRequestRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'club_id' }) clubId!: string;
  @Column('uuid', { name: 'guest_id' }) guestId!: string;
  @Column('text') message!: string;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
  @Column('timestamptz', { name: 'declined_at', nullable: true }) declinedAt!: Date | null;
}

/** A place on a club's roster. Competitions refer to these, so a result outlives an account. */
@Entity('player')
export class PlayerRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'club_id' }) clubId!: string;
  @Column('text') name!: string;
  /** From `nameKey`. */
  @Column('text', { name: 'name_key' }) nameKey!: string;
  @Column('text', { name: 'home_club', nullable: true }) homeClub!: string | null;
  @Column('double precision', { name: 'starting_rating', nullable: true }) startingRating!: number | null;
  /** Who has claimed the place. */
  @Column('uuid', { name: 'guest_id', nullable: true }) guestId!: string | null;
  /** Who had it until they left the club, so that their return or their erasure finds it. */
  @Column('uuid', { name: 'former_guest_id', nullable: true }) formerGuestId?: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}

@Entity('audit_entry')
export class AuditRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'club_id' }) clubId!: string;
  @Column('uuid', { name: 'actor_id', nullable: true }) actorId!: string | null;
  /** Tells the server's own doing from that of an erased person. */
  @Column('boolean', { name: 'by_server' }) byServer!: boolean;
  /** Set when one of the club's tokens did it. The name outlasts the token. */
  @Column('text', { name: 'token_name', nullable: true }) tokenName!: string | null;
  @Column('text') action!: string;
  @Column('text') summary!: string;
  @Column('text', { nullable: true }) reason!: string | null;
  @Column('uuid', { name: 'subject_id', nullable: true }) subjectId!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
