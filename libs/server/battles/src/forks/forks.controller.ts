import { Controller, Param } from '@nestjs/common';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedBody, CheckedQuery, Operation, type Failure } from '@sandtable/server-platform';
import { battleViewer } from '../access/battle-permissions';
import { readingSchema, type Reading } from '../access/access.shapes';
import { createdBattleSchema, type CreatedBattle } from '../creation/creation.shapes';
import { FORK_BATTLE } from './forks.graphql';
import { Forks } from './forks.service';
import { forkBattleSchema, type ForkBattle } from './forks.shapes';

@Controller()
export class ForksController {
  constructor(private readonly forks: Forks) {}

  @Allow(battleViewer(), { scope: 'play' })
  @Operation('POST /api/v1/battles/:id/forks', FORK_BATTLE, {
    query: readingSchema.pick({ key: true }),
    body: forkBattleSchema,
    answer: createdBattleSchema,
    status: 201,
    failures: ['Refused', 'Conflict', 'NotFound', 'Forbidden'],
  })
  forkBattle(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedQuery() reading: Reading,
    @CheckedBody() input: ForkBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.forks.fork(caller, id, reading, input);
  }
}
