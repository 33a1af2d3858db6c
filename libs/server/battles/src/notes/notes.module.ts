import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { NotesController } from './notes.controller';
import { notesGraphql } from './notes.graphql';
import { NotesResolver } from './notes.resolver';
import { Notes } from './notes.service';

/** Notes on moments of a battle. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule],
  controllers: [NotesController],
  providers: [Notes, NotesResolver],
})
@GraphqlSchema(notesGraphql)
export class NotesModule {}
