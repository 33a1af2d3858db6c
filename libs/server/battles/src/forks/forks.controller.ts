import { Controller, Param } from '@nestjs/common';
import type { Caller } from '../../../identity/src/callers/caller';
import { Allow } from '../../../identity/src/permissions';
import { battleViewer } from '../access/battle-permissions';
import type { Failure } from '../../../platform/src/errors/failures';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { CheckedBody, CheckedQuery, Operation } from '../../../platform/src/rest/operation';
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
