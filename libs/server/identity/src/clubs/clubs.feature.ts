import type { Feature } from '../../../platform/src/common/feature';
import { ClubsController } from './clubs.controller';
import { clubData } from './clubs.data';
import { clubsGraphql } from './clubs.graphql';
import { ClubsResolver } from './clubs.resolver';
import { Clubs } from './clubs.service';
import { Members } from './members';
import { Roster } from './roster';
import { RosterResolver } from './roster.resolver';

export const clubsFeature: Feature = {
  controllers: [ClubsController],
  providers: [Clubs, Members, Roster, ClubsResolver, RosterResolver],
  graphql: [clubsGraphql],
  personalData: [clubData],
};
