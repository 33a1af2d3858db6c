import * as z from 'zod';
import { LONGEST_NAME } from './limits';
import { pointsFor } from './points-field';
import { scoringSchema } from './scoring';
import { teamRulesSchema } from './team-rules';
import { TIE_BREAK_KINDS } from './tie-break-kinds';

export const formatSchema = z
  .enum(['swiss', 'roundRobin', 'knockout', 'doubleElimination', 'league', 'ladder'])
  .meta({
    id: 'CompetitionFormat',
    description:
      'How opponents are chosen. A league is a round robin in each division, over weeks. On a ladder, players challenge those above them.',
  });

export const tieBreakSchema = z
  .enum(TIE_BREAK_KINDS)
  .meta({ id: 'TieBreak', description: 'A way to rank players who are level on points.' });

const pointsSchema = z
  .object({
    win: pointsFor(3, 'For a win, over the table or by forfeit.'),
    draw: pointsFor(1, 'For a draw.'),
    loss: pointsFor(0, 'For a game played and lost.'),
    bye: pointsFor(3, 'For a bye in a Swiss round. A free round in a round robin scores nothing.'),
    forfeit: pointsFor(0, 'For the player who forfeits.'),
    missed: pointsFor(0, 'For a Swiss round missed by entering late or dropping out.'),
  })
  .meta({ id: 'CompetitionPoints', description: 'What each kind of result is worth.' });

export const settingsSchema = z
  .object({
    format: formatSchema.default('swiss'),
    rounds: z.int().min(1).max(50).default(3).describe('Swiss: the number of rounds before any cut.'),
    topCut: z
      .int()
      .min(2)
      .max(256)
      .nullable()
      .default(null)
      .describe('Swiss: how many players go on to a knockout, if there is one.'),
    thirdPlace: z
      .boolean()
      .nullable()
      .default(null)
      .describe(
        'Knockout and cut: whether the beaten semi-finalists play for third place. Left out, it stays as it is, which at first is no.',
      ),
    secondFinal: z
      .boolean()
      .nullable()
      .default(null)
      .describe(
        'Double elimination: whether the grand final is played again if the unbeaten player loses it. Left out, it stays as it is, which at first is yes.',
      ),
    teams: teamRulesSchema
      .nullable()
      .default(null)
      .describe('Null for single players. Left out, it stays as it is; a `size` of 1 takes it away.'),
    legs: z.int().min(1).max(2).default(1).describe('Round robin and league: how often each pair meets.'),
    points: pointsSchema.prefault({}),
    tieBreaks: z
      .array(tieBreakSchema)
      .max(tieBreakSchema.options.length)
      .default(['strengthOfSchedule', 'victoryPoints', 'headToHead'])
      .describe('The tie-breaks, the weightiest first.'),
    scoring: scoringSchema.nullable().default(null),
    unplayedRounds: z
      .enum(['fide', 'ignored'])
      .meta({
        id: 'UnplayedRounds',
        description:
          "In tie-breaks, byes, forfeits and missed rounds count by FIDE's rule, or for nothing. Left out, a new competition has `fide`, and any other keeps its rule.",
      })
      .nullable()
      .default(null),
    seeding: z
      .enum(['random', 'rating', 'entry'])
      .meta({
        id: 'Seeding',
        description: 'Players start in an order drawn by lot, by rating, or as they entered.',
      })
      .default('random'),
    clubMatesApart: z
      .int()
      .min(0)
      .max(50)
      .default(1)
      .describe('Swiss: for how many rounds, from the first, club-mates are kept apart.'),
    sideNames: z
      .array(z.string().trim().min(1).max(LONGEST_NAME))
      .max(2)
      .default([])
      .describe('What the first and second sides are called. A player who brings one of them is given it.'),
    daysPerRound: z
      .int()
      .min(1)
      .max(365)
      .default(7)
      .describe('League and ladder: the days allowed for a round or a challenge.'),
    promoted: z
      .int()
      .min(0)
      .max(50)
      .default(1)
      .describe('League: how many players go up from each division, and down from the one above.'),
    challengeReach: z
      .int()
      .min(1)
      .max(100)
      .default(3)
      .describe('Ladder: how many places up one may challenge.'),
    ladderMove: z
      .enum(['leapfrog', 'swap'])
      .meta({
        id: 'LadderMove',
        description:
          'A winning challenger takes the place of the loser, who moves down one, or the two swap.',
      })
      .default('leapfrog'),
  })
  .meta({ id: 'CompetitionSettings', description: 'The rules of a competition.' });

export type Format = z.infer<typeof formatSchema>;
export type TieBreak = z.infer<typeof tieBreakSchema>;
export type Points = z.infer<typeof pointsSchema>;
export type Settings = z.infer<typeof settingsSchema>;
