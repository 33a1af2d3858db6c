import { momentSchema, resultSchema as battleResultSchema, sideSchema } from '@sandtable/battle';
import { resultSchema as gameResultSchema } from '@sandtable/competition';
import { gameViewSchema, roundViewSchema, sourceSchema } from '@sandtable/server-competitions';
import { z } from 'zod';
import { WEBHOOK_LIMITS } from '../limits';

const forceSchema = z
  .object({
    name: z.string().describe("The force's name in the scenario."),
    player: z.string().nullable().describe('Who commands it; null for somebody who has given no name.'),
  })
  .meta({ id: 'WebhookForce', description: 'One side of a battle.' });

const battleSchema = z
  .object({
    id: z.string().describe("The battle's id."),
    url: z.string().describe('Its page. The link lets nobody in who could not see the battle without it.'),
    ruleset: z.string().describe("Its game's id."),
    scenario: z.string().describe("Its scenario's title."),
    blue: forceSchema,
    red: forceSchema,
  })
  .meta({ id: 'WebhookBattle', description: 'The battle that an event is about.' });

const competitionSchema = z
  .object({
    id: z.string().describe("The competition's id."),
    url: z.string().describe('Its page. The link lets nobody in who could not see it without it.'),
    name: z.string().describe('Its name.'),
    clubId: z.string().describe("Its club's id."),
  })
  .meta({ id: 'WebhookCompetition', description: 'The competition that an event is about.' });

const roundSchema = roundViewSchema
  .pick({ number: true, name: true, startsAt: true, deadline: true })
  .meta({ id: 'WebhookRound', description: 'The round, league week or challenge that an event is about.' });

const entrantSchema = z
  .object({
    id: z.string().describe("The entrant's id."),
    name: z.string().describe('The name on the roster.'),
  })
  .meta({ id: 'WebhookEntrant', description: 'A player in a competition.' });

const gameSchema = gameViewSchema
  .pick({ id: true, table: true })
  .extend({
    first: entrantSchema.describe('Plays the first side.'),
    second: entrantSchema.nullable().describe('Null for a bye.'),
  })
  .meta({ id: 'WebhookGame', description: 'A pairing of two entrants, or a bye.' });

const seq = z.int().describe("The number of the battle's entry that caused it.");

function payload<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  name: string,
  description: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; timestamp: z.ZodString; data: z.ZodObject<Shape> }> {
  return z
    .object({
      type: z.literal(type),
      timestamp: z.string().describe('When it happened, after ISO 8601.'),
      data: z.object(shape).meta({ id: `${name}Data`, description }),
    })
    .meta({ id: `${name}Payload`, description });
}

/** The bodies of the standard format. They hold nothing that a spectator could not know. */
export const PAYLOADS = {
  yourTurn: payload('battle.your_turn', 'YourTurn', "A battle has begun to wait for the webhook's owner.", {
    battle: battleSchema,
    seq,
    side: sideSchema.describe('The side that they play.'),
    awaited: z.enum(['order', 'takeBack', 'draw', 'result']).meta({
      id: 'AwaitedDecision',
      description: 'What a battle waits for from a player.',
    }),
    moment: momentSchema,
    deadline: z.number().nullable().describe('When their time runs out, if it can.'),
  }),
  battleFinished: payload('battle.finished', 'BattleFinished', 'A battle has closed.', {
    battle: battleSchema,
    seq,
    result: battleResultSchema,
    finalHash: z.string().describe("The hash of the log's last entry."),
  }),
  roundPublished: payload('round.published', 'RoundPublished', "A round's pairings are out.", {
    competition: competitionSchema,
    round: roundSchema,
    games: z
      .array(gameSchema)
      .describe(`A person's own games; for a club, the first ${WEBHOOK_LIMITS.gamesInPayload}.`),
    gameCount: z.int().describe('How many `games` would hold if it were not cut short.'),
  }),
  resultConfirmed: payload('result.confirmed', 'ResultConfirmed', 'A game has a result that counts.', {
    competition: competitionSchema,
    round: roundSchema,
    game: gameSchema,
    result: gameResultSchema,
    source: sourceSchema,
    corrected: z.boolean().describe('Whether it replaces another result.'),
  }),
  ping: payload('webhook.ping', 'Ping', "A test that the webhook's owner asked for.", {
    webhookId: z.string().describe("The webhook's id."),
  }),
};

export type Payload<Event extends keyof typeof PAYLOADS = keyof typeof PAYLOADS> = z.infer<
  (typeof PAYLOADS)[Event]
>;

/** A payload but for its time. */
export type Message<Whole = Payload> = Whole extends Payload ? Omit<Whole, 'timestamp'> : never;

export type BattlePart = z.infer<typeof battleSchema>;
export type GamePart = z.infer<typeof gameSchema>;
