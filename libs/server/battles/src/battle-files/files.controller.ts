import { Body, Controller, Res } from '@nestjs/common';
import { Allow, anyPerson, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedQuery, failed, IMPORT_PATH, Operation, type Failure } from '@sandtable/server-platform';
import type { FastifyReply } from 'fastify';
import type { Access } from '../access/access';
import { battleViewer } from '../access/battle-permissions';
import { BattleAccess } from '../reading/battle-access';
import { BattleFiles } from './battle-files';
import {
  exportQuerySchema,
  importedSchema,
  keepQuerySchema,
  type ExportQuery,
  type Imported,
  type KeepQuery,
} from './files.shapes';

@Controller()
export class FilesController {
  constructor(private readonly files: BattleFiles) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/file', 'The battle file of a closed battle.', {
    query: exportQuerySchema,
    answer: 'battleFile',
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  async exportBattle(
    @BattleAccess() access: Access,
    @CheckedQuery() query: ExportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    const file = await this.files.export(access, query);
    if (failed(file)) return file;
    reply.type('application/json').header('content-disposition', `attachment; filename="${file.name}"`);
    return file.text;
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation(`POST ${IMPORT_PATH}`, 'Checks a battle file and keeps it, read-only.', {
    query: keepQuerySchema,
    body: 'battleFile',
    answer: importedSchema,
    status: 201,
    failures: ['InvalidFile', 'Forbidden'],
  })
  importBattle(
    @CurrentCaller() caller: Caller,
    @CheckedQuery() query: KeepQuery,
    @Body() file?: Buffer,
  ): Promise<Imported | Failure> {
    return this.files.import(caller, file ?? '', query);
  }
}
