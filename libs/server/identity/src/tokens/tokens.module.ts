import { Global, Module } from '@nestjs/common';
import { GraphqlSchema } from '../../../platform/src/graphql/schema-part';
import { HooksModule } from '../hooks/hooks.module';
import { TokensController } from './tokens.controller';
import { tokensGraphql } from './tokens.graphql';
import { TokensResolver } from './tokens.resolver';
import { Tokens } from './tokens.service';

@Global()
@Module({
  imports: [HooksModule],
  controllers: [TokensController],
  providers: [Tokens, TokensResolver],
  exports: [Tokens],
})
@GraphqlSchema(tokensGraphql)
export class TokensModule {}
