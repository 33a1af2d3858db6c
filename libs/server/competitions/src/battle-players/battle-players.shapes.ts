import { seatSchema } from '@sandtable/battle';
import { z } from 'zod';

export const battleCompetitionSchema = z
  .object({
    id: z.string().describe("The competition's id."),
    name: z.string().describe('Its name.'),
    round: z.int().describe("The round's number, from 1."),
    gameId: z.string().describe('The game that this battle decides.'),
  })
  .meta({ id: 'BattleCompetition', description: 'The competition for which a battle is played.' });

export const seatPlayerSchema = z
  .object({
    seat: seatSchema,
    id: z.string().describe("The player's id."),
    name: z.string().describe('The name on the roster.'),
  })
  .meta({ id: 'SeatPlayer', description: "The player on a club's roster for whom a seat is played." });

export const COMPETITION_IN_WORDS = 'Null if it has none, or none that the caller may see.';
export const PLAYERS_IN_WORDS =
  "Two to a seat in doubles. A competition's are shown to those who may see it, and others to the club's members.";

export const battlePlayersSchema = z
  .object({
    competition: battleCompetitionSchema.nullable().describe(COMPETITION_IN_WORDS),
    players: z.array(seatPlayerSchema).describe(PLAYERS_IN_WORDS),
  })
  .meta({ id: 'BattlePlayers', description: "A battle's competition, and its seats' players." });

export type BattleCompetition = z.infer<typeof battleCompetitionSchema>;
export type SeatPlayer = z.infer<typeof seatPlayerSchema>;
export type BattlePlayersAnswer = z.infer<typeof battlePlayersSchema>;
