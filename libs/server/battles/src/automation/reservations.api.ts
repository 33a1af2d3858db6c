import { Controller, Param } from '@nestjs/common';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { battleSchema, claimSchema, type BattleDetails, type Claim } from '../battles/battles.shapes';
import type { Failure } from '../../../platform/src/common/failures';
import { CheckedArgs } from '../../../platform/src/graphql/arguments';
import type { SchemaPart } from '../../../platform/src/graphql/schema-part';
import type { Caller } from '../../../identity/src/guests/caller';
import { Who } from '../../../platform/src/http/who';
import { Allow, battleSeat } from '../../../identity/src/permissions';
import { CheckedBody, Operation } from '../../../platform/src/rest/operation';
import { Reservations } from './reservations';

const SUMMARY = 'Takes the seat that is reserved for the caller. Play begins when both sides have.';

export const reservationsGraphql: SchemaPart = {
  outputs: [],
  inputs: [],
  sdl: /* GraphQL */ `
    extend type Mutation {
      "${SUMMARY}"
      takeReservedSeat(battle: ID!, "Your share of the key to the dice." contribution: String): ClaimSeatOutcome!
    }
  `,
};

@Resolver()
export class ReservationsResolver {
  constructor(private readonly reservations: Reservations) {}

  @Allow(battleSeat(), { scope: 'play' })
  @Mutation()
  takeReservedSeat(
    @Who() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(claimSchema) claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.reservations.take(caller, id, claim);
  }
}

@Controller()
export class ReservationsController {
  constructor(private readonly reservations: Reservations) {}

  @Allow(battleSeat(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/reserved-seat', SUMMARY, {
    body: claimSchema,
    answer: battleSchema,
    failures: ['Refused', 'NotFound', 'Forbidden'],
  })
  takeReservedSeat(
    @Who() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() claim: Claim,
  ): Promise<BattleDetails | Failure> {
    return this.reservations.take(caller, id, claim);
  }
}
