import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { BattleCreation } from './battle-creation';
import { BattleStore } from './battle-store';
import { BattlesController } from './battles.controller';
import { battlesGraphql } from './battles.graphql';
import { BattlesResolver } from './battles.resolver';
import { Battles } from './battles.service';
import { LentKeys } from './lent-keys';
import { SeatChanges } from './seat-changes';
import { SeatOffers } from './seat-offers';
import { SeatOffersController, seatOffersGraphql, SeatOffersResolver } from './seat-offers.api';
import { Seats } from './seats.service';
import { SharedBattles } from './sharing';
import { SharingResolver } from './sharing.resolver';
import { SoloBattles } from './solo-battles';
import { SoloBattlesController, soloBattlesGraphql, SoloBattlesResolver } from './solo-battles.api';

@Global()
@Module({
  controllers: [BattlesController, SeatOffersController, SoloBattlesController],
  providers: [
    BattleStore,
    Battles,
    BattleCreation,
    LentKeys,
    Seats,
    SeatChanges,
    SeatOffers,
    SeatOffersResolver,
    SharedBattles,
    BattlesResolver,
    SharingResolver,
    SoloBattles,
    SoloBattlesResolver,
  ],
  exports: [
    BattleStore,
    Battles,
    BattleCreation,
    LentKeys,
    Seats,
    SeatChanges,
    SeatOffers,
    SharedBattles,
    SoloBattles,
  ],
})
@GraphqlSchema(battlesGraphql, seatOffersGraphql, soloBattlesGraphql)
export class BattlesModule {}
