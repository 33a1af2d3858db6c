import { combatantSchema, mannerSchema, missedKindSchema } from '@sandtable/battle';
import { pointSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { amount, count, dated, list, named, pointInTimeSchema, side, text } from '../shapes';

export type { SeriesPoint } from '../shapes';

const place = (what: string): z.ZodNullable<typeof pointSchema> =>
  pointSchema.nullable().describe(`${what}. Null where there is no such place, as on a real table.`);

export const seriesSchema = named('Series', 'A number that each side has, over time.', {
  name: text('What is counted, such as "Army Morale".'),
  points: list(pointInTimeSchema, 'The start, each change, and the end.'),
});

const flows = {
  gained: count('How many were gained.'),
  spent: count('How many were put to use.'),
  wasted: count('How many were discarded or lost.'),
};

export const resourceSchema = named('ResourceAccount', "What became of one side's command resource.", {
  name: text('Such as "Command Points".'),
  side: side('Whose it was.'),
  opening: count('How many it had at the start.'),
  ...flows,
  left: count('How many it had at the end.'),
  turns: list(
    named('ResourceTurn', "One turn's share of an account.", { turn: dated.turn, ...flows }),
    'By turn.',
  ),
});

const unit = (whose: string): z.ZodString =>
  text(`The id of ${whose} team at the time, or its own id in a game without teams.`);

const results = {
  shots: count('The dice rolled to hit.'),
  hits: count('Those that hit.'),
  expectedHits: amount('How many would hit on average.'),
  harm: amount('The damage done, where 1 is enough to remove a fresh model.'),
  kills: count('The models removed.'),
};

export const attackSchema = named('ReviewedAttack', 'One roll to hit, and what came of it.', {
  ...dated,
  side: side('Who attacked.'),
  by: text("The attacker's id."),
  target: text("The target's id; null for a spot on the ground.").nullable(),
  byUnit: unit("the attacker's"),
  targetUnit: unit("the target's").nullable(),
  from: place('Where the attacker stood'),
  to: place('Where the target stood'),
  manner: mannerSchema.describe('How it was made.'),
  edges: list(z.string(), 'The advantages that the attacker had earned, such as "from ambush".'),
  ...results,
  effect: text("What it did, in the rulebook's words. Empty if nothing."),
});

export const exchangeSchema = named('Exchange', 'All that one unit or team did to another.', {
  side: side('Who attacked.'),
  by: text("The attacker's id."),
  target: text("The target's id."),
  attacks: count('How often it attacked.'),
  ...results,
});

const legSchema = named('TrailLeg', 'One move.', {
  ...dated,
  unit: unit("the model's"),
  path: list(pointSchema, 'From where it began to where it ended.'),
  forced: z.boolean().describe('True for a rout, a flight or the like.'),
});

export const trailSchema = named('Trail', 'Everywhere that one model went.', {
  piece: text("The model's id."),
  side: side('Whose it is.'),
  distance: count('How far it went, in hundredths of an inch.'),
  legs: list(legSchema, 'Its moves, in order.'),
});

export const lossSchema = named('Loss', 'A model that left play.', {
  ...dated,
  side: side('Who lost it.'),
  piece: text('Its id.'),
  unit: unit('its'),
  at: place('Where it stood'),
  cause: text('What happened to it, to follow "was": such as "dispersed".'),
  by: text('The id of whoever did it, if anybody did.').nullable(),
  byUnit: unit("the attacker's").nullable(),
  manner: mannerSchema.nullable().describe('How it was attacked.'),
  sentence: text('The loss in words.'),
});

export const incidentSchema = named('Incident', 'A notable event other than a move, a shot or a loss.', {
  ...dated,
  kind: z
    .enum(['objective', 'shaken', 'rallied'])
    .meta({ id: 'IncidentKind', description: 'An objective taken, or morale lost or regained.' })
    .describe('What sort.'),
  side: side('Who took the objective, or whose morale it was.'),
  piece: text('The model or team; null for the side as a whole.').nullable(),
  words: text('The name of the objective, or the change in the rulebook\'s words, such as "Broken".'),
});

export const missedChanceSchema = named('MissedChance', 'Something that a side had and did not use.', {
  ...dated,
  side: side('Whose chance it was.'),
  kind: missedKindSchema.describe('What sort.'),
  piece: text('The unit; null for the side as a whole.').nullable(),
  amount: count('How many dice, points or shots.'),
  sentence: text('The chance in words.'),
});

export const recordSchema = named('ServiceRecord', 'A combatant at the end of a battle, and what it did.', {
  ...combatantSchema.shape,
  attacks: count('How often it attacked.'),
  ...results,
});

export type Series = z.infer<typeof seriesSchema>;
export type ResourceAccount = z.infer<typeof resourceSchema>;
export type Attack = z.infer<typeof attackSchema>;
export type Exchange = z.infer<typeof exchangeSchema>;
export type Trail = z.infer<typeof trailSchema>;
export type Loss = z.infer<typeof lossSchema>;
export type Incident = z.infer<typeof incidentSchema>;
export type MissedChance = z.infer<typeof missedChanceSchema>;
export type ServiceRecord = z.infer<typeof recordSchema>;
