import { Module } from '@nestjs/common';
import { GraphqlSchema } from '@sandtable/server-platform';
import { CredentialsModule } from '../credentials/credentials.module';
import { HooksModule } from '../hooks/hooks.module';
import { TokensController } from './tokens.controller';
import { tokensGraphql } from './tokens.graphql';
import { TokensResolver } from './tokens.resolver';
import { Tokens } from './tokens.service';

/** Making, listing and revoking API tokens. */
@Module({
  imports: [CredentialsModule, HooksModule],
  controllers: [TokensController],
  providers: [Tokens, TokensResolver],
})
@GraphqlSchema(tokensGraphql)
export class TokensModule {}
