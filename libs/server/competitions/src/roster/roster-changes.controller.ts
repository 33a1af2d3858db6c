import { Controller, Param } from '@nestjs/common';
import {
  Allow,
  CurrentCaller,
  organiserOf,
  PLAYER,
  playerSchema,
  type Caller,
  type Player,
} from '@sandtable/server-identity';
import { CheckedBody, Operation, type Failure } from '@sandtable/server-platform';
import { z } from 'zod';
import { RosterChanges } from './roster-changes';

const mergeSchema = z
  .strictObject({ duplicate: z.string().describe('The id of the place that goes.') })
  .meta({ id: 'PlayerMerge', description: "The same person's other place on a roster." });

@Controller()
export class RosterChangesController {
  constructor(private readonly changes: RosterChanges) {}

  @Operation(
    'POST /api/v1/players/:id/merges',
    "Gives a place another's results and account, and removes the other.",
    {
      body: mergeSchema,
      answer: playerSchema,
      failures: ['Conflict', 'NotFound', 'Forbidden'],
    },
  )
  @Allow(organiserOf(PLAYER), { scope: 'organise' })
  mergePlayers(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @CheckedBody() { duplicate }: z.infer<typeof mergeSchema>,
  ): Promise<Player | Failure> {
    return this.changes.merge(caller, id, duplicate);
  }
}
