import { Controller } from '@nestjs/common';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { CheckedBody, Operation, type Failure } from '@sandtable/server-platform';
import { mayCreateBattle } from '../sharing/sharing.service';
import { BattleCreation } from './battle-creation';
import {
  createBattleSchema,
  createdBattleSchema,
  type CreateBattle,
  type CreatedBattle,
} from './creation.shapes';

@Controller()
export class CreationController {
  static readonly tag = 'Battles';

  constructor(private readonly creation: BattleCreation) {}

  @Allow(mayCreateBattle, { scope: 'play' })
  @Operation('POST /api/v1/battles', 'Creates a battle. It starts as soon as both sides are seated.', {
    body: createBattleSchema,
    answer: createdBattleSchema,
    status: 201,
    failures: ['InvalidFile', 'NotFound', 'Forbidden'],
  })
  createBattle(
    @CurrentCaller() caller: Caller,
    @CheckedBody() input: CreateBattle,
  ): Promise<CreatedBattle | Failure> {
    return this.creation.create(caller, input);
  }
}
