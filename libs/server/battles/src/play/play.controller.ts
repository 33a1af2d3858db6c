import { Controller, Res } from '@nestjs/common';
import { Allow, CurrentCaller, Loaded, type Caller } from '@sandtable/server-identity';
import {
  CheckedBody,
  CheckedQuery,
  EventStreams,
  notFound,
  numberedPageSchema,
  Operation,
  type Connection,
  type Failure,
  type NumberedPage,
} from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Access } from '../access/access';
import { readingSchema } from '../access/access.shapes';
import { battleViewer } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
import { orderGiver, Orders } from './orders.service';
import type { BattleRecord } from '../store/battle-store';
import type {
  BattleState,
  FollowQuery,
  GiveOrder,
  OddsAnswer,
  OddsRequest,
  OrderAccepted,
  StateQuery,
  ToldEntry,
} from './play.shapes';
import { BattleViews } from './battle-views';
import * as shapes from './play.shapes';

@Controller()
export class PlayController {
  constructor(
    private readonly views: BattleViews,
    private readonly orders: Orders,
    private readonly streams: EventStreams,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/state', 'The state now, or just after an entry.', {
    query: shapes.stateQuerySchema,
    answer: shapes.battleStateSchema,
  })
  async state(
    @BattleAccess() access: Access,
    @CheckedQuery() query: StateQuery,
  ): Promise<BattleState | Failure> {
    return (await this.views.state(access, query.at)) ?? notFound('entry');
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/timeline', 'The log in words, oldest first.', {
    query: readingSchema.extend(numberedPageSchema.shape),
    answer: shapes.timelineConnectionSchema,
  })
  timeline(
    @BattleAccess() access: Access,
    @CheckedQuery() query: NumberedPage,
  ): Promise<Connection<ToldEntry>> {
    return this.views.timeline(access, query);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'POST /api/v1/battles/:id/odds',
    'What an order would probably do, from what the viewer knows.',
    {
      query: readingSchema,
      body: shapes.oddsRequestSchema,
      answer: shapes.oddsAnswerSchema,
    },
  )
  odds(@BattleAccess() access: Access, @CheckedBody() { order }: OddsRequest): Promise<OddsAnswer> {
    return this.views.odds(access, order);
  }

  @Allow(orderGiver(), { scope: 'play' })
  @Operation(
    'POST /api/v1/battles/:id/orders',
    'Gives an order. It is answered only after it has been stored.',
    {
      body: shapes.giveOrderSchema,
      answer: shapes.orderAcceptedSchema,
      status: 201,
      failures: ['Refused', 'AnswerNeeded', 'Conflict', 'NotFound', 'Forbidden'],
    },
  )
  giveOrder(
    @CurrentCaller() caller: Caller,
    @Loaded() record: BattleRecord,
    @CheckedBody() input: GiveOrder,
  ): Promise<OrderAccepted | Failure> {
    return this.orders.give(caller, record, input);
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/updates',
    'Every entry after `after`, once and in order, until the battle closes.',
    {
      query: shapes.followSchema,
      answer: shapes.battleUpdateSchema,
      isStream: true,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  async battleUpdates(
    @BattleAccess() access: Access,
    @CheckedQuery() query: FollowQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const updates = await this.views.follow(access, query.after);
    await this.streams.send(reply, updates, ({ entry }) => entry.seq);
  }
}
