import { Args, Query, Resolver } from '@nestjs/graphql';
import type { Caller } from '../guests/caller';
import { Who } from '../http/who';
import { Allow, viewerOf } from '../permissions';
import { Clubs } from './clubs.service';
import type { Club, Player } from './clubs.shapes';
import { CLUB, PLAYER } from './owned';

@Resolver('Club')
export class ClubsResolver {
  constructor(private readonly clubs: Clubs) {}

  @Allow(viewerOf(CLUB))
  @Query()
  club(@Who() caller: Caller, @Args('id') id: string): Promise<Club> {
    return this.clubs.get(caller, id);
  }

  @Allow(viewerOf(PLAYER))
  @Query()
  player(@Who() caller: Caller, @Args('id') id: string): Promise<Player> {
    return this.clubs.player(caller, id);
  }
}
