import type { Feature } from '../../../platform/src/common/feature';
import { notesData } from './note-store';
import { NotesController } from './notes.controller';
import { notesGraphql } from './notes.graphql';
import { NotesResolver } from './notes.resolver';
import { Notes } from './notes.service';

export const notesFeature: Feature = {
  controllers: [NotesController],
  providers: [Notes, NotesResolver],
  graphql: [notesGraphql],
  personalData: [notesData],
};
