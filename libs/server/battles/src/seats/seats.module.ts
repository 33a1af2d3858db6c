import { Module } from '@nestjs/common';
import { CredentialsModule } from '@sandtable/server-identity';
import { GraphqlSchema } from '@sandtable/server-platform';
import { BattleReadingModule } from '../reading/reading.module';
import { RefereeModule } from '../referee/referee.module';
import { BattleStoreModule } from '../store/store.module';
import { Reservations } from './reservations';
import { ReservationsController } from './reservations.controller';
import { SeatChanges } from './seat-changes';
import { SeatOffers } from './seat-offers';
import { SeatOffersController } from './seat-offers.controller';
import { SeatsController } from './seats.controller';
import { seatsGraphql } from './seats.graphql';
import { SeatsResolver } from './seats.resolver';
import { Seats } from './seats.service';

/** Invitations, reservations, and seats that change hands. */
@Module({
  imports: [BattleReadingModule, BattleStoreModule, CredentialsModule, RefereeModule],
  controllers: [ReservationsController, SeatOffersController, SeatsController],
  providers: [Reservations, SeatChanges, SeatOffers, Seats, SeatsResolver],
  exports: [Reservations, SeatChanges, Seats],
})
@GraphqlSchema(seatsGraphql)
export class SeatsModule {}
