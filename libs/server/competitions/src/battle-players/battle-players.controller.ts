import { Controller, Param } from '@nestjs/common';
import { battleViewer, readingSchema } from '@sandtable/server-battles';
import { Allow, CurrentCaller, type Caller } from '@sandtable/server-identity';
import { Operation } from '@sandtable/server-platform';
import { BattlePlayers } from './battle-players';
import { battlePlayersSchema, type BattlePlayersAnswer } from './battle-players.shapes';

@Controller()
export class BattlePlayersController {
  static readonly tag = 'Battles';

  constructor(private readonly seated: BattlePlayers) {}

  @Allow(battleViewer(), { scope: 'read' })
  @Operation(
    'GET /api/v1/battles/:id/players',
    "A battle's competition, and its seats' players on the roster.",
    {
      query: readingSchema.pick({ key: true }),
      answer: battlePlayersSchema,
    },
  )
  async battlePlayers(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
  ): Promise<BattlePlayersAnswer> {
    return {
      competition: await this.seated.competitionOf(caller, id),
      players: await this.seated.playersOf(caller, id),
    };
  }
}
