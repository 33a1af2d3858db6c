import type { Feature } from '../../../platform/src/common/feature';
import { TokensController } from './tokens.controller';
import { tokenData } from './tokens.data';
import { tokensGraphql } from './tokens.graphql';
import { TokensResolver } from './tokens.resolver';
import { Tokens } from './tokens.service';

export const tokensFeature: Feature = {
  controllers: [TokensController],
  providers: [Tokens, TokensResolver],
  graphql: [tokensGraphql],
  personalData: [tokenData],
};
