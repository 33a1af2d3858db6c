import type { Feature } from '../common/feature';
import { BattleFiles } from './battle-files';
import { FilesController } from './files.controller';
import { filesGraphql } from './files.graphql';
import { FilesResolver } from './files.resolver';

export const filesFeature: Feature = {
  controllers: [FilesController],
  providers: [BattleFiles, FilesResolver],
  graphql: [filesGraphql],
};
