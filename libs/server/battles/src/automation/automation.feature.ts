import type { Feature } from '../../../platform/src/common/feature';
import { BattleOpening } from './battle-opening';
import { BotPlayer } from './bot-player';
import { Reservations } from './reservations';
import { ReservationsController, reservationsGraphql, ReservationsResolver } from './reservations.api';
import { Scheduler } from './scheduler';
import { Timekeeper } from './timekeeper';

export const automationFeature: Feature = {
  controllers: [ReservationsController],
  providers: [BotPlayer, Scheduler, BattleOpening, Reservations, ReservationsResolver, Timekeeper],
  graphql: [reservationsGraphql],
  background: [Timekeeper],
};
