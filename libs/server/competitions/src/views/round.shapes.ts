import { phaseSchema, timeCallSchema } from '@sandtable/battle';
import {
  entrantSchema,
  gameSchema,
  gameSideSchema,
  resultSchema,
  roundSchema,
  warningSchema,
} from '@sandtable/competition';
import { linkSchema, revisionField } from '@sandtable/server-platform';
import { z } from 'zod';
import { missionSchema } from '../model/club-game.shapes';
import { sourceSchema } from '../model/common.shapes';
import { roundScenarioSchema } from '../model/plan.shapes';
import { matchViewSchema } from './team.shapes';

const time = (description: string): z.ZodNullable<z.ZodNumber> => z.number().nullable().describe(description);

const sideNames = z
  .array(z.string())
  .describe("The first and second sides: the scenario's, or else the settings'. May be empty.");

const hallClaimSchema = z
  .object({
    browser: z.string().describe('The kind of browser that took it.'),
    at: z.number().describe('When it did.'),
  })
  .meta({ id: 'HallClaim', description: "A name that a browser has taken by the hall's link." });

export const entrantViewSchema = entrantSchema
  .extend({
    name: z.string().describe(`The player's name, or a pair's two, joined by " & ".`),
    playerId: z.string().describe("Their place on the club's roster."),
    partner: z
      .object({
        playerId: z.string().describe("Their place on the club's roster."),
        name: z.string().describe('Their name.'),
      })
      .meta({ id: 'Partner', description: 'In doubles, the second player of a pair.' })
      .nullable(),
    partnerLink: linkSchema
      .nullable()
      .describe('In doubles, while they have no partner: the invitation, for organisers and themselves.'),
    seed: z.int().describe('Their place in the order of entry, from 1.'),
    halfPointByes: z
      .array(z.int())
      .describe('The Swiss rounds for which they have been given a half-point bye.'),
    faction: z
      .string()
      .nullable()
      .describe('What they play. While it is secret it is null, even for organisers.'),
    hasOpenList: z.boolean().describe('Whether they have an `armyList` that is no secret.'),
    checkedIn: z.boolean().describe('Whether they have checked in.'),
    paid: z
      .boolean()
      .nullable()
      .describe('Whether they have paid. Only organisers and that entrant are told.'),
    hasAccount: z
      .boolean()
      .describe('Whether a person has claimed their place on the roster. Of a pair, either place.'),
    claimable: z.boolean().describe('Whether the name is free for `claimEntrant`, while claims are open.'),
    hallClaim: hallClaimSchema.nullable().describe('For organisers: who has taken the name in the hall.'),
    link: linkSchema
      .nullable()
      .describe('Their personal link, for organisers and themselves. It needs no account.'),
    revision: revisionField('their club, side, rating, division and seed', '`updateEntrant`'),
  })
  .meta({ id: 'Entrant', description: 'A player in a competition.' });

const gameBattleSchema = z
  .object({
    id: z.string().describe("The battle's id."),
    phase: phaseSchema,
    seated: z.array(gameSideSchema).describe('Who has taken their seat.'),
    link: linkSchema.describe('For watching it, or its replay.'),
  })
  .meta({ id: 'GameBattle', description: 'The battle in which a game is played.' });

export const gameViewSchema = z
  .object({
    id: z.string().describe("The game's id."),
    competitionId: z.string().describe("Its competition's id."),
    round: z.int().describe("Its round's number."),
    roundName: z.string().describe('Such as "Round 2" or "Final".'),
    number: z.int().describe('Its number in the round. In a knockout, its place in the bracket.'),
    table: z.int().nullable().describe('Where it is played, if at a numbered table.'),
    first: entrantViewSchema.describe('Plays the first side. On a ladder, the challenger.'),
    second: entrantViewSchema.nullable().describe('Null for a bye.'),
    scenario: roundScenarioSchema.nullable(),
    mission: missionSchema.nullable(),
    sideNames,
    status: z.enum(['bye', 'pending', 'reported', 'disputed', 'final']).meta({
      id: 'GameStatus',
      description:
        'A reported game waits for the other player, and a disputed one for the two to agree or for an organiser.',
    }),
    result: resultSchema.nullable().describe('The result that counts. A half-point bye is a draw.'),
    source: sourceSchema.nullable(),
    decidedAt: time('When it first had a result.'),
    claim: resultSchema.nullable().describe('What one player has reported. For the two, and organisers.'),
    claimedBy: gameSideSchema.nullable().describe('Who reported it.'),
    awaitsAnswer: z.boolean().describe('Whether the latest report has been neither confirmed nor disputed.'),
    disputeNote: z.string().nullable().describe('Why the other disagrees. For the two, and organisers.'),
    ready: z.array(gameSideSchema).describe('Who has said that they are ready, or has taken their seat.'),
    deadline: time('When it becomes overdue.'),
    timeCalled: timeCallSchema.nullable().describe('Null unless time has been called.'),
    battle: gameBattleSchema.nullable(),
    mySide: gameSideSchema.nullable().describe('Which player the viewer is, if either.'),
    canReport: z.boolean().describe('Whether they can report a result, or change their report.'),
    canConfirm: z.boolean().describe("Whether their opponent's report waits for them."),
    canTakeSeat: z.boolean().describe('Whether `takeSeat` would lead them into its battle.'),
    revision: revisionField('its result, report and dispute', '`ruleResult`'),
  })
  .meta({ id: 'Game', description: 'A pairing of two entrants, or a bye.' });

const timerSchema = z
  .object({
    running: z.boolean().describe('False before it is started, and while it is paused.'),
    endsAt: time('When it runs out, while it is running.'),
    remainingMs: z.number().describe('What is left now; below 0 in overtime.'),
  })
  .meta({ id: 'RoundTimer', description: "A round's countdown. Running out ends no game by itself." });

export const roundViewSchema = roundSchema
  .pick({ number: true, stage: true })
  .extend({
    name: gameViewSchema.shape.roundName,
    status: z.enum(['draft', 'published', 'complete']).meta({
      id: 'RoundStatus',
      description: 'Seen by organisers only; being played; or with every result in.',
    }),
    seed: z.int().describe('Pairing the same field with this seed gives the same round.'),
    warnings: z.array(warningSchema).describe('What is imperfect in a draft.'),
    obstacle: z.string().nullable().describe('Why a draft cannot be published as it is.'),
    scenario: roundScenarioSchema.nullable(),
    mission: missionSchema.nullable(),
    sideNames,
    startsAt: time('When it begins.'),
    deadline: time('When its games become overdue.'),
    timer: timerSchema.nullable().describe('Null when rounds have no set length.'),
    unreported: z.int().describe('How many games have no result, with boards that are still to be chosen.'),
    decided: z.int().describe('How many games have a result, not counting byes.'),
    openWithoutTimeCall: z.int().describe('How many games have neither a result nor a call of time.'),
    matchesBeingPaired: z.int().describe('In how many matches the captains are still choosing boards.'),
    games: z.array(gameViewSchema).describe('By number. Between teams, the boards, once they are paired.'),
    matches: z.array(matchViewSchema).describe('By number. Empty where single players are paired.'),
    revision: revisionField('its start and deadline', '`scheduleRound`'),
    pairingsRevision: revisionField(
      'its pairings and tables',
      'whatever changes, publishes or discards them',
    ),
  })
  .meta({ id: 'Round', description: 'A round, a league week or a challenge.' });

export const fixtureRoundSchema = roundViewSchema
  .pick({ number: true, name: true, revision: true })
  .extend({
    deadline: time('League: when it will be due, if every week takes its time.'),
    ownDeadline: time('League: the deadline that an organiser has given it, if any.'),
    games: z
      .array(
        gameSchema
          .pick({ first: true, second: true })
          .meta({ id: 'Fixture', description: 'Two entrants who are to meet.' }),
      )
      .describe('Who is to meet whom.'),
  })
  .meta({ id: 'FixtureRound', description: 'A round still to come, as things stand.' });

export type FixtureRound = z.infer<typeof fixtureRoundSchema>;
export type EntrantView = z.infer<typeof entrantViewSchema>;
export type GameView = z.infer<typeof gameViewSchema>;
export type RoundView = z.infer<typeof roundViewSchema>;
