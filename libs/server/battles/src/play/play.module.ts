import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { Orders } from './orders.service';
import { PlayController } from './play.controller';
import { playGraphql } from './play.graphql';
import { PlayResolver } from './play.resolver';
import { Reports } from './reports';

@Global()
@Module({
  controllers: [PlayController],
  providers: [Reports, Orders, PlayResolver],
  exports: [Reports, Orders],
})
@GraphqlSchema(playGraphql)
export class PlayModule {}
