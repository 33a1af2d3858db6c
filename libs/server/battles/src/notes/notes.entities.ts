import type { Arrow } from '@sandtable/battle';
import { Column, Entity } from 'typeorm';
import { AttachedRow } from '../attachments/attached-row';

@Entity('note')
export class NoteRow extends AttachedRow {
  @Column('boolean') shared!: boolean;
  @Column('text') text!: string;
  @Column('json') arrows!: Arrow[];
}
