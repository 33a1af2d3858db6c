import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { BattleOpening } from './battle-opening';
import { BotPlayer } from './bot-player';
import { Reservations } from './reservations';
import { ReservationsController, reservationsGraphql, ReservationsResolver } from './reservations.api';
import { Scheduler } from './scheduler';
import { Timekeeper } from './timekeeper';

@Global()
@Module({
  controllers: [ReservationsController],
  providers: [BotPlayer, Scheduler, BattleOpening, Reservations, ReservationsResolver, Timekeeper],
  exports: [BotPlayer, Scheduler, BattleOpening, Reservations, Timekeeper],
})
@GraphqlSchema(reservationsGraphql)
export class AutomationModule {}
