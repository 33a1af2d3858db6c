import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('guest')
export class GuestRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) name!: string | null;
}
