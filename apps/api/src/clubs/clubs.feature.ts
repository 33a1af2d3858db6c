import type { Feature } from '../common/feature';
import { clubsGraphql } from './clubs.graphql';
import { ClubsResolver } from './clubs.resolver';
import { Clubs } from './clubs.service';

export const clubsFeature: Feature = {
  controllers: [],
  providers: [Clubs, ClubsResolver],
  graphql: [clubsGraphql],
};
