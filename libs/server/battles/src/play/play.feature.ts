import type { Feature } from '../../../platform/src/common/feature';
import { Orders } from './orders.service';
import { PlayController } from './play.controller';
import { playGraphql } from './play.graphql';
import { PlayResolver } from './play.resolver';
import { Reports } from './reports';

export const playFeature: Feature = {
  controllers: [PlayController],
  providers: [Reports, Orders, PlayResolver],
  graphql: [playGraphql],
};
