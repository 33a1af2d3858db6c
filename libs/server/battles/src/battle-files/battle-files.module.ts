import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { Arrivals } from './arrivals';
import { BattleFiles } from './battle-files';
import { FilesController } from './files.controller';
import { filesGraphql } from './files.graphql';
import { FilesResolver } from './files.resolver';

@Global()
@Module({
  controllers: [FilesController],
  providers: [Arrivals, BattleFiles, FilesResolver],
  exports: [Arrivals, BattleFiles],
})
@GraphqlSchema(filesGraphql)
export class BattleFilesModule {}
