import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CredentialsModule } from '../credentials/credentials.module';
import { HooksModule } from '../hooks/hooks.module';
import { GuestsController } from './guests.controller';
import { guestsGraphql } from './guests.graphql';
import { GuestsResolver } from './guests.resolver';
import { Guests } from './guests.service';
import { Recovery } from './recovery';

/** People without accounts, and their recovery links. Owns the table `guest`. */
@Module({
  imports: [CredentialsModule, HooksModule],
  controllers: [GuestsController],
  providers: [Guests, Recovery, GuestsResolver],
})
@GraphqlSchema(guestsGraphql)
export class GuestsModule {}
