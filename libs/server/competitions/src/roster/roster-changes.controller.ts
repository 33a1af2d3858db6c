import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { playerSchema, type Player } from '../../../identity/src/clubs/clubs.shapes';
import { PLAYER } from '../../../identity/src/clubs/club-resources';
import type { Failure } from '../../../platform/src/errors/failures';
import type { Caller } from '../../../identity/src/callers/caller';
import { CurrentCaller } from '../../../identity/src/callers/current-caller';
import { Allow, organiserOf } from '../../../identity/src/permissions';
import { CheckedBody, Operation } from '../../../platform/src/rest/operation';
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
