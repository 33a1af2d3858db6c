import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { BattleStoreModule } from '../store/store.module';
import { BattleFiles } from './battle-files';
import { BattleImporter } from './battle-importer';
import { FilesController } from './files.controller';
import { filesGraphql } from './files.graphql';
import { FilesResolver } from './files.resolver';

/** Exporting and importing closed battles. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule],
  controllers: [FilesController],
  providers: [BattleFiles, BattleImporter, FilesResolver],
  exports: [BattleFiles, BattleImporter],
})
@GraphqlSchema(filesGraphql)
export class BattleFilesModule {}
