import { Body, Controller, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Battles } from '../reading/battles.service';
import { failed, type Failure } from '../../../platform/src/errors/failures';
import type { Caller } from '../../../identity/src/callers/caller';
import { IMPORT_PATH } from '../../../platform/src/http/bodies';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, anyPerson } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import { CheckedQuery, Operation } from '../../../platform/src/rest/operation';
import { BattleFiles } from './battle-files';
import { exportQuerySchema, importedSchema, type ExportQuery, type Imported } from './files.shapes';

@Controller()
export class FilesController {
  constructor(
    private readonly battles: Battles,
    private readonly files: BattleFiles,
  ) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation('GET /api/v1/battles/:id/file', 'The battle file of a closed battle.', {
    query: exportQuerySchema,
    answer: 'battleFile',
    failures: ['Conflict', 'NotFound', 'Forbidden'],
  })
  async exportBattle(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() query: ExportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | Failure> {
    const file = await this.battles.read(caller, id, query, (access) => this.files.export(access, query));
    if (failed(file)) return file;
    reply.type('application/json').header('content-disposition', `attachment; filename="${file.name}"`);
    return file.text;
  }

  @Allow(anyPerson, { scope: 'play' })
  @Operation(`POST ${IMPORT_PATH}`, 'Checks a battle file and keeps it, read-only.', {
    body: 'battleFile',
    answer: importedSchema,
    status: 201,
    failures: ['InvalidFile', 'Forbidden'],
  })
  importBattle(@CurrentCaller() caller: Caller, @Body() file?: Buffer): Promise<Imported | Failure> {
    return this.files.import(caller, file ?? '');
  }
}
