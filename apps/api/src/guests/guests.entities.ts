import type { Seat } from '@sandtable/battle';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('guest')
export class GuestRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) name!: string | null;
}

/** A guest's or a seat's; an account's in a browser; or an account's for a program. */
export type CredentialKind = 'guest' | 'session' | 'token';

/** A cookie or bearer token; with a battle and a seat, a token for that seat alone. */
@Entity('credential')
export class CredentialRow {
  @PrimaryColumn('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('uuid', { name: 'guest_id' }) guestId!: string;
  @Column('uuid', { name: 'battle_id', nullable: true }) battleId!: string | null;
  @Column('text', { nullable: true }) seat!: Seat | null;
  @Column('text', { default: 'guest' }) kind!: CredentialKind;
  /** The browser or the program, for its owner to know it by. */
  @Column('text', { nullable: true }) label!: string | null;
  @Column('timestamptz', { name: 'expires_at', nullable: true }) expiresAt!: Date | null;
}
