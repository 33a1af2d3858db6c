import type { Feature } from '../../../platform/src/common/feature';
import { Cookies } from './cookies';
import { Credentials } from './credentials';
import { GuestsController } from './guests.controller';
import { guestsGraphql } from './guests.graphql';
import { GuestsResolver } from './guests.resolver';
import { Guests } from './guests.service';
import { Recovery } from './recovery';

export const guestsFeature: Feature = {
  controllers: [GuestsController],
  providers: [Cookies, Credentials, Guests, Recovery, GuestsResolver],
  graphql: [guestsGraphql],
};
