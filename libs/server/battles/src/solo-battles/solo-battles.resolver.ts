import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { Caller } from '../../../identity/src/guests/caller';
import { Allow, battleCreator } from '../../../identity/src/permissions';
import type { Failure } from '../../../platform/src/common/failures';
import { Who } from '../../../platform/src/http/who';
import type { BattleDetails } from '../reading/battles.shapes';
import { SoloBattles } from './solo-battles.service';

@Resolver()
export class SoloBattlesResolver {
  constructor(private readonly solo: SoloBattles) {}

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  endBattle(@Who() caller: Caller, @Args('battle') id: string): Promise<BattleDetails | Failure> {
    return this.solo.end(caller, id);
  }

  @Allow(battleCreator(), { scope: 'play' })
  @Mutation()
  removeBattle(@Who() caller: Caller, @Args('battle') id: string): Promise<BattleDetails | Failure> {
    return this.solo.remove(caller, id);
  }
}
