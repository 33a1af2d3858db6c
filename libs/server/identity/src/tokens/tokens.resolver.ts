import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  CheckedArgs,
  CheckedInput,
  forwardPageSchema,
  type Connection,
  type Deleted,
  type Failure,
  type ForwardPage,
} from '@sandtable/server-platform';
import { CLUB } from '../clubs/club-resources';
import { personId, type Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, anyAccount, anyone, anyPerson, ownerOf } from '../permissions';
import { Tokens } from './tokens.service';
import { createTokenSchema, type ApiToken, type CreatedToken, type CreateToken } from './tokens.shapes';

@Resolver()
export class TokensResolver {
  constructor(private readonly tokens: Tokens) {}

  @Allow(anyone, { scope: 'read' })
  @Query()
  currentToken(@CurrentCaller() caller: Caller): Promise<ApiToken | undefined> {
    return this.tokens.current(caller);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Query()
  myTokens(
    @CurrentCaller() caller: Caller,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<ApiToken>> {
    return this.tokens.list({ guestId: personId(caller) }, page);
  }

  @Allow(ownerOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Query()
  clubTokens(
    @Args('club') clubId: string,
    @CheckedArgs(forwardPageSchema) page: ForwardPage,
  ): Promise<Connection<ApiToken>> {
    return this.tokens.list({ clubId }, page);
  }

  @Allow(anyAccount, { scope: 'closed-to-tokens' })
  @Mutation()
  createToken(
    @CurrentCaller() caller: Caller,
    @CheckedInput(createTokenSchema) terms: CreateToken,
  ): Promise<CreatedToken | Failure> {
    return this.tokens.createForPerson(caller, terms);
  }

  @Allow(ownerOf(CLUB, 'club'), { scope: 'closed-to-tokens' })
  @Mutation()
  createClubToken(
    @CurrentCaller() caller: Caller,
    @Args('club') clubId: string,
    @CheckedInput(createTokenSchema) terms: CreateToken,
  ): Promise<CreatedToken | Failure> {
    return this.tokens.createForClub(caller, clubId, terms);
  }

  @Allow(anyPerson, { scope: 'closed-to-tokens' })
  @Mutation()
  revokeToken(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.tokens.revoke(caller, id);
  }
}
