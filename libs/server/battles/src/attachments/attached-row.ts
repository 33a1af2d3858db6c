import type { Seat } from '@sandtable/battle';
import { Column, PrimaryColumn } from 'typeorm';

/** What notes and photos have in common: somebody attached them to a moment. */
export abstract class AttachedRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid', { name: 'battle_id' }) battleId!: string;
  @Column('integer') seq!: number;
  /** Its author; or whoever imported it, when `imported`. */
  @Column('uuid', { name: 'guest_id' }) guestId!: string;
  @Column('text', { nullable: true }) seat!: Seat | null;
  @Column('boolean') imported!: boolean;
  @Column('text', { name: 'imported_name', nullable: true }) importedName!: string | null;
  @Column('timestamptz', { name: 'created_at' }) createdAt!: Date;
}
