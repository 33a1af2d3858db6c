import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { ForksController, forksGraphql, ForksResolver } from './forks.api';
import { Forks } from './forks.service';

@Global()
@Module({
  controllers: [ForksController],
  providers: [Forks, ForksResolver],
  exports: [Forks],
})
@GraphqlSchema(forksGraphql)
export class ForksModule {}
