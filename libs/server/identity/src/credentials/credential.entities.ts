import type { Seat } from '@sandtable/battle';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { CredentialKind } from '../callers/caller';
import type { Scope } from '../callers/scopes';

/** A cookie or a bearer token. It belongs to a person or to a club. */
@Entity('credential')
export class CredentialRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('uuid', { name: 'guest_id', nullable: true }) guestId!: string | null;
  @Column('uuid', { name: 'club_id', nullable: true }) clubId!: string | null;
  /** Who made a club's token. */
  @Column('uuid', { name: 'creator_id', nullable: true }) creatorId!: string | null;
  @Column('uuid', { name: 'battle_id', nullable: true }) battleId!: string | null;
  @Column('text', { nullable: true }) seat!: Seat | null;
  @Column('text', { default: 'guest' }) kind!: CredentialKind;
  /** The browser or the program, for its owner to know it by. */
  @Column('text', { nullable: true }) label!: string | null;
  /** Set for every API token, and for nothing else. */
  @Column('text', { array: true, nullable: true }) scopes!: Scope[] | null;
  @Column('text', { nullable: true }) hint!: string | null;
  @Column('timestamptz', { name: 'expires_at', nullable: true }) expiresAt!: Date | null;
}
