import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import {
  CheckedArgs,
  CheckedInput,
  ExpectedRevision,
  searchPageSchema,
  type Connection,
  type Deleted,
  type Expected,
  type Failure,
  type SearchPage,
} from '@sandtable/server-platform';
import type { Caller } from '../callers/caller';
import { CurrentCaller } from '../callers/current-caller';
import { Allow, organiserOf, viewerOf } from '../permissions';
import { playerDetailsSchema, type Player, type PlayerDetails } from './clubs.shapes';
import { CLUB, PLAYER } from './club-resources';
import { Roster } from './roster';

@Resolver()
export class RosterResolver {
  constructor(private readonly roster: Roster) {}

  @Allow(viewerOf(PLAYER), { scope: 'read' })
  @Query()
  player(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Player> {
    return this.roster.get(caller, id);
  }

  @Allow(viewerOf(CLUB, 'club'), { scope: 'read' })
  @Query()
  clubPlayers(
    @CurrentCaller() caller: Caller,
    @Args('club') id: string,
    @CheckedArgs(searchPageSchema) page: SearchPage,
  ): Promise<Connection<Player>> {
    return this.roster.list(caller, id, page);
  }

  @Allow(organiserOf(CLUB, 'club'), { scope: 'organise' })
  @Mutation()
  addPlayer(
    @CurrentCaller() caller: Caller,
    @Args('club') id: string,
    @CheckedInput(playerDetailsSchema) details: PlayerDetails,
  ): Promise<Player | Failure> {
    return this.roster.add(caller, id, details);
  }

  @Allow(organiserOf(PLAYER), { scope: 'organise' })
  @Mutation()
  updatePlayer(
    @CurrentCaller() caller: Caller,
    @Args('id') id: string,
    @CheckedInput(playerDetailsSchema) details: PlayerDetails,
    @ExpectedRevision() expected: Expected,
  ): Promise<Player | Failure> {
    return this.roster.update(caller, id, details, expected);
  }

  @Allow(organiserOf(PLAYER), { scope: 'organise' })
  @Mutation()
  removePlayer(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Deleted | Failure> {
    return this.roster.remove(caller, id);
  }

  @Allow(organiserOf(PLAYER), { scope: 'organise' })
  @Mutation()
  releasePlayer(@CurrentCaller() caller: Caller, @Args('id') id: string): Promise<Player | Failure> {
    return this.roster.release(caller, id);
  }
}
