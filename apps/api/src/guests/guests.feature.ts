import type { Feature } from '../common/feature';
import { Credentials } from './credentials';
import { GuestsController } from './guests.controller';
import { guestsGraphql } from './guests.graphql';
import { GuestsResolver } from './guests.resolver';
import { Guests } from './guests.service';

export const guestsFeature: Feature = {
  controllers: [GuestsController],
  providers: [Credentials, Guests, GuestsResolver],
  graphql: [guestsGraphql],
};
