import type { Feature } from '../common/feature';
import { BattleCreation } from './battle-creation';
import { BattleStore } from './battle-store';
import { BattlesController } from './battles.controller';
import { battleData } from './battles.data';
import { battlesGraphql } from './battles.graphql';
import { BattlesResolver } from './battles.resolver';
import { Battles } from './battles.service';
import { Seats } from './seats.service';
import { SharedBattles } from './sharing';
import { SharingResolver } from './sharing.resolver';

export const battlesFeature: Feature = {
  controllers: [BattlesController],
  providers: [BattleStore, Battles, BattleCreation, Seats, SharedBattles, BattlesResolver, SharingResolver],
  graphql: [battlesGraphql],
  personalData: [battleData],
};
