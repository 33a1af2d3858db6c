import type { FiledPhoto } from '@sandtable/battle';
import { Column, Entity } from 'typeorm';
import { AttachedRow } from '../attachments/attached-row';

@Entity('photo')
export class PhotoRow extends AttachedRow {
  @Column('text') caption!: string;
  @Column('text') type!: FiledPhoto['type'];
  @Column('integer') width!: number;
  @Column('integer') height!: number;
  @Column('bytea') bytes!: Buffer;
}
