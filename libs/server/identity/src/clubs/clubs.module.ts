import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { HooksModule } from '../hooks/hooks.module';
import { ClubsController } from './clubs.controller';
import { clubsGraphql } from './clubs.graphql';
import { ClubsResolver } from './clubs.resolver';
import { Clubs } from './clubs.service';
import { Members } from './members';
import { Roster } from './roster';
import { RosterResolver } from './roster.resolver';

@Global()
@Module({
  imports: [HooksModule],
  controllers: [ClubsController],
  providers: [Clubs, Members, Roster, ClubsResolver, RosterResolver],
  exports: [Clubs, Members, Roster],
})
@GraphqlSchema(clubsGraphql)
export class ClubsModule {}
