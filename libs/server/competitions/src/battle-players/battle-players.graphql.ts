import type { SchemaPart } from '@sandtable/server-platform';
import {
  battleCompetitionSchema,
  COMPETITION_IN_WORDS,
  PLAYERS_IN_WORDS,
  seatPlayerSchema,
} from './battle-players.shapes';

const FIELDS = `{
  "${COMPETITION_IN_WORDS}"
  competition: BattleCompetition
  "${PLAYERS_IN_WORDS}"
  players: [SeatPlayer!]!
}`;

export const battlePlayersGraphql: SchemaPart = {
  outputs: [battleCompetitionSchema, seatPlayerSchema],
  inputs: [],
  sdl: `extend type Battle ${FIELDS} extend type BattleSummary ${FIELDS}`,
};
