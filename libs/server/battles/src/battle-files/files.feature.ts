import type { Feature } from '../../../platform/src/common/feature';
import { Arrivals } from './arrivals';
import { BattleFiles } from './battle-files';
import { FilesController } from './files.controller';
import { filesGraphql } from './files.graphql';
import { FilesResolver } from './files.resolver';

export const filesFeature: Feature = {
  controllers: [FilesController],
  providers: [Arrivals, BattleFiles, FilesResolver],
  background: [Arrivals],
  graphql: [filesGraphql],
};
