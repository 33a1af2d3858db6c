import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Why the umpire gave an order. It lies outside the log, so that it can be erased. */
@Entity('reason')
export class ReasonRow {
  @PrimaryColumn('uuid', { name: 'battle_id' }) battleId!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') text!: string;
}
