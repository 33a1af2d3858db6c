import { Controller, Param, Res } from '@nestjs/common';
import { Allow, CLUB, CurrentCaller, viewerOf, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, Operation, streamed } from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Readable } from 'node:stream';
import { BulkExports } from './bulk-exports';
import { bulkQuerySchema, filesQuerySchema, type BulkQuery, type FilesQuery } from './bulk.shapes';

const JSON_LINES = 'application/x-ndjson';
const CSV = 'text/csv; charset=utf-8';
const TABLE = { query: bulkQuerySchema, answer: { download: ['text/csv'] } };

@Controller()
export class BulkController {
  static readonly tag = 'Files';

  constructor(private readonly exports: BulkExports) {}

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation(
    'GET /api/v1/clubs/:id/battle-files',
    "The club's closed battles that the caller may see, as JSON Lines: one battle file to a line.",
    { query: filesQuerySchema, answer: { download: [JSON_LINES] } },
  )
  async clubBattleFiles(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: FilesQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const parts = await this.exports.battleFiles(caller, id, query);
    return streamed(reply, { name: 'battle-files.jsonl', type: JSON_LINES, parts });
  }

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation(
    'GET /api/v1/clubs/:id/shots',
    "Every attack in the club's closed battles that the caller may see.",
    TABLE,
  )
  async clubShots(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: BulkQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const parts = await this.exports.table(caller, id, 'shots', query);
    return streamed(reply, { name: 'shots.csv', type: CSV, parts });
  }

  @Allow(viewerOf(CLUB), { scope: 'read' })
  @Operation(
    'GET /api/v1/clubs/:id/losses',
    "Every loss in the club's closed battles that the caller may see.",
    TABLE,
  )
  async clubLosses(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: BulkQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const parts = await this.exports.table(caller, id, 'losses', query);
    return streamed(reply, { name: 'losses.csv', type: CSV, parts });
  }
}
