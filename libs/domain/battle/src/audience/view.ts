import * as z from 'zod';
import { momentSchema, resultSchema } from '../contract/reports';
import type { Game, Ruleset } from '../contract/ruleset';
import { seatSchema, sideSchema, viewerSchema } from '../contract/seat-schemas';
import { knowsSecretsOf, type Viewer } from '../contract/seats';
import type { Battle } from '../log/battle';
import { promptsOf, type CommonPrompt } from './prompts';

export const phaseSchema = z.enum(['seating', 'playing', 'decided', 'closed']).meta({
  id: 'BattlePhase',
  description: 'Waiting for players, under way, waiting for the result to be confirmed, or over.',
});

const timeLeftSchema = z
  .object({
    blue: z.number().describe("The blue side's milliseconds."),
    red: z.number().describe("The red side's milliseconds."),
  })
  .meta({ id: 'TimeLeft', description: 'The clocks at the time of an entry.' });

const requestSchema = z
  .object({
    kind: z.enum(['takeBack', 'draw']).meta({ id: 'RequestKind', description: 'What is asked for.' }),
    side: sideSchema.describe('Who asks.'),
  })
  .meta({ id: 'OpenRequest', description: 'Something that one side has asked of the other.' });

const seatOfferSchema = z
  .object({
    seat: seatSchema.describe('The seat.'),
    opensAt: z.number().describe('When the offer can be taken up, in milliseconds since 1970.'),
  })
  .meta({ id: 'SeatOffer', description: 'A taken seat that is offered again, unless its holder keeps it.' });

/** The part of a battle's view that is the same in every game. */
export const standingSchema = z.object({
  seq: z.int().describe('The entry that this state follows.'),
  hash: z.string().describe("That entry's hash."),
  at: z.number().describe("That entry's time, in milliseconds since 1970."),
  viewer: viewerSchema.describe('Whose knowledge this is.'),
  phase: phaseSchema.describe('How far the battle has got.'),
  moment: momentSchema.describe('The turn and its part.'),
  waitingFor: z.array(sideSchema).describe('Whose decision it is. Their clocks are running.'),
  request: requestSchema.nullable().describe('A take-back or a draw that waits for an answer.'),
  reacting: sideSchema.nullable().describe('At a real table, the side that has stopped play to react.'),
  seatOffers: z.array(seatOfferSchema).describe('The taken seats that are on offer.'),
  timeLeft: timeLeftSchema.nullable().describe('Null in a battle without clocks.'),
  lastTurn: z.int().nullable().describe('Once time is called, the turn after which the battle ends.'),
  result: resultSchema.nullable().describe('Null until the battle is decided.'),
});

export type BattleView<G extends Game = Game> = z.infer<typeof standingSchema> & {
  prompts: (G['prompt'] | CommonPrompt)[];
  game: G['view'];
};

/** Once a battle has closed, everybody may know everything about every moment of it. */
export function clearanceOf(latest: Pick<Battle, 'phase'>, viewer: Viewer): Viewer {
  return latest.phase === 'closed' ? 'umpire' : viewer;
}

export function viewOf<G extends Game>(
  ruleset: Ruleset<G>,
  battle: Battle<G>,
  viewer: Viewer,
): BattleView<G> {
  const { seq, hash, at, phase, waitingFor, request, timeLeft, lastTurn, result, position } = battle;
  return {
    seq,
    hash,
    at,
    viewer,
    phase,
    waitingFor,
    timeLeft,
    lastTurn,
    result,
    reacting: battle.reacting,
    seatOffers: battle.seatOffers,
    moment: ruleset.moment(position.game),
    request: request && { kind: request.kind, side: request.side },
    prompts: promptsOf(ruleset, battle).filter((prompt) => knowsSecretsOf(viewer, prompt.seat)),
    game: ruleset.view(position.game, viewer),
  };
}
