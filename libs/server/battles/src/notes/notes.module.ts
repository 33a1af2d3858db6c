import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { NotesController } from './notes.controller';
import { notesGraphql } from './notes.graphql';
import { NotesResolver } from './notes.resolver';
import { Notes } from './notes.service';

@Global()
@Module({
  controllers: [NotesController],
  providers: [Notes, NotesResolver],
  exports: [Notes],
})
@GraphqlSchema(notesGraphql)
export class NotesModule {}
