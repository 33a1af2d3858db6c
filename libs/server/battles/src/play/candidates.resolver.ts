import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Seat, Typed } from '@sandtable/battle';
import { orderInput } from '@sandtable/game-graphql';
import { CheckedArgs, failed, ofGame } from '@sandtable/server-platform';
import type { Access } from '../access/access';
import { ACCESS, type OpenedBattle } from '../reading/battles.service';
import { CandidateOrders } from './candidates.service';
import {
  candidatesQuerySchema,
  routesQuerySchema,
  type Candidates,
  type CandidatesQuery,
  type Route,
  type RoutesQuery,
} from './candidates.shapes';

@Resolver('Battle')
export class CandidatesResolver {
  constructor(private readonly orders: CandidateOrders) {}

  @ResolveField()
  candidates(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(candidatesQuerySchema) { seat }: CandidatesQuery,
  ): Promise<Candidates | null> {
    return this.asInputs(battle[ACCESS], seat);
  }

  @ResolveField()
  routes(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(routesQuerySchema) { seat, ...route }: RoutesQuery,
  ): Promise<Candidates | null> {
    return this.asInputs(battle[ACCESS], seat, route);
  }

  private async asInputs(
    { caller, record, viewer }: Access,
    wanted?: Seat,
    route?: Route,
  ): Promise<Candidates | null> {
    const seat = wanted ?? viewer;
    if (seat === 'spectator') return null;
    const found = await this.orders.of(caller, record, seat, route);
    if (failed(found)) return null;
    const { ruleset } = record;
    const choices = found.choices.map(({ prompt, orders }) => ({
      prompt: ofGame(ruleset, prompt),
      orders: orders.map((order) => orderInput(ruleset, order as Typed)),
    }));
    return { ...found, choices };
  }
}
