import type { Feature } from '../common/feature';
import { BattleCreation } from './battle-creation';
import { BattleStore } from './battle-store';
import { BattlesController } from './battles.controller';
import { battlesGraphql } from './battles.graphql';
import { BattlesResolver } from './battles.resolver';
import { Battles } from './battles.service';
import { Seats } from './seats.service';

export const battlesFeature: Feature = {
  controllers: [BattlesController],
  providers: [BattleStore, Battles, BattleCreation, Seats, BattlesResolver],
  graphql: [battlesGraphql],
};
