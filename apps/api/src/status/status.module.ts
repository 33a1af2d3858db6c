import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { ServerController } from './server.controller';
import { serverGraphql } from './server.graphql';
import { ServerResolver } from './server.resolver';

/** Health checks, and facts about this server. */
@Module({ controllers: [ServerController], providers: [ServerResolver] })
@GraphqlSchema(serverGraphql)
export class StatusModule {}
