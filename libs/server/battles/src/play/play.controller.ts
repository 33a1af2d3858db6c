import { Controller, Param, Res } from '@nestjs/common';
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
import { Battles } from '../reading/battles.service';
import { readingSchema, type Reading } from '../access/access.shapes';
import { battleViewer } from '../access/battle-permissions';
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
    private readonly battles: Battles,
    private readonly views: BattleViews,
    private readonly orders: Orders,
    private readonly streams: EventStreams,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/state', 'The state now, or just after an entry.', {
    query: shapes.stateQuerySchema,
    answer: shapes.battleStateSchema,
  })
  state(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: StateQuery,
  ): Promise<BattleState | Failure> {
    return this.battles.read(
      caller,
      id,
      query,
      async (access) => (await this.views.state(access, query.at)) ?? notFound('entry'),
    );
  }

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/timeline', 'The log in words, oldest first.', {
    query: readingSchema.extend(numberedPageSchema.shape),
    answer: shapes.timelineConnectionSchema,
  })
  timeline(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: Reading & NumberedPage,
  ): Promise<Connection<ToldEntry> | Failure> {
    return this.battles.read(caller, id, query, (access) => this.views.timeline(access, query));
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
  odds(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
    @CheckedBody() { order }: OddsRequest,
  ): Promise<OddsAnswer | Failure> {
    return this.battles.read(caller, id, reading, (access) => this.views.odds(access, order));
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
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: FollowQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const updates = await this.battles.read(caller, id, query, (access) =>
      this.views.follow(access, query.after),
    );
    await this.streams.send(reply, updates, ({ entry }) => entry.seq);
  }
}
