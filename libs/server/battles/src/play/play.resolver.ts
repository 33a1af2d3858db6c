import { Args, Mutation, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { Odds } from '@sandtable/battle';
import { Allow, CurrentCaller, Loaded, type Caller } from '@sandtable/server-identity';
import {
  AS_IT_COMES,
  CheckedArgs,
  CheckedInput,
  numberedPageSchema,
  streamOf,
  type Connection,
  type Failure,
  type NumberedPage,
} from '@sandtable/server-platform';
import { ACCESS, Battles, type OpenedBattle } from '../reading/battles.service';
import { battleViewer } from '../access/battle-permissions';
import { orderGiver, Orders } from './orders.service';
import type { BattleRecord } from '../store/battle-store';
import type {
  BattleState,
  BattleUpdate,
  FollowQuery,
  GiveOrder,
  OddsRequest,
  OrderAccepted,
  StateQuery,
  ToldEntry,
} from './play.shapes';
import { BattleViews } from './battle-views';
import * as shapes from './play.shapes';

@Resolver('Battle')
export class PlayResolver {
  constructor(
    private readonly battles: Battles,
    private readonly views: BattleViews,
    private readonly orders: Orders,
  ) {}

  @ResolveField()
  state(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(shapes.stateQuerySchema) { at }: StateQuery,
  ): Promise<BattleState | undefined> {
    return this.views.state(battle[ACCESS], at);
  }

  @ResolveField()
  timeline(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(numberedPageSchema) page: NumberedPage,
  ): Promise<Connection<ToldEntry>> {
    return this.views.timeline(battle[ACCESS], page);
  }

  @ResolveField()
  async odds(
    @Parent() battle: OpenedBattle,
    @CheckedArgs(shapes.oddsRequestSchema) { order }: OddsRequest,
  ): Promise<Odds | null> {
    return (await this.views.odds(battle[ACCESS], order)).odds;
  }

  @Allow(orderGiver(), { scope: 'play' })
  @Mutation()
  giveOrder(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
    @CheckedInput(shapes.giveOrderSchema) input: GiveOrder,
  ): Promise<OrderAccepted | Failure> {
    return this.orders.give(caller, record, input);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Subscription('battleUpdates', AS_IT_COMES)
  async battleUpdates(
    @CurrentCaller() caller: Caller,
    @Args('battle') id: string,
    @CheckedArgs(shapes.followSchema) query: FollowQuery,
  ): Promise<AsyncIterable<BattleUpdate | Failure>> {
    return streamOf(
      await this.battles.read(caller, id, query, (access) => this.views.follow(access, query.after)),
    );
  }
}
