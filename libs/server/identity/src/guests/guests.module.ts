import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { HooksModule } from '../hooks/hooks.module';
import { Cookies } from './cookies';
import { Credentials } from './credentials';
import { GuestsController } from './guests.controller';
import { guestsGraphql } from './guests.graphql';
import { GuestsResolver } from './guests.resolver';
import { Guests } from './guests.service';
import { Recovery } from './recovery';

@Global()
@Module({
  imports: [HooksModule],
  controllers: [GuestsController],
  providers: [Cookies, Credentials, Guests, Recovery, GuestsResolver],
  exports: [Cookies, Credentials, Guests, Recovery],
})
@GraphqlSchema(guestsGraphql)
export class GuestsModule {}
