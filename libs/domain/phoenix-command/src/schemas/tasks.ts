import { variant, type OfType } from '@sandtable/battle';
import { pointSchema } from '@sandtable/battlefield';
import * as z from 'zod';
import { actionKindSchema, attackSchema } from './terms';

const unit = z.string().describe("The unit's id.");

const deedSchema = z
  .object({
    figure: z.string().describe("The figure's id."),
    kind: actionKindSchema.describe('What he does.'),
    path: z.array(pointSchema).describe('The waypoints still to come.'),
    prone: z.boolean().describe('Whether he lies down at the end.'),
    weapon: z.string().nullable().describe('What he fires or throws.'),
    targets: z.array(z.string()).describe('One figure for each shot or blow.'),
    at: pointSchema.nullable().describe('Where a throw, or fire at a place, is aimed.'),
    shots: z.int().optional().describe('How many shots he takes, if he fires at a place.'),
    bestShots: z.boolean().optional().describe('True if he takes fewer shots when that promises more hits.'),
  })
  .meta({ id: 'PhoenixDeed', description: "What is left of one figure's declared action." });

const watcherSchema = z
  .object({
    unit,
    checked: z.boolean().describe('Whether it has rolled to hold its fire during this action.'),
    wait: z.int().describe('How much further the enemy must move before it is asked again.'),
  })
  .meta({ id: 'PhoenixWatcher', description: 'A unit that may yet interrupt an action.' });

export const taskSchema = z
  .discriminatedUnion('type', [
    variant('ActionTask', 'An action that is under way.', {
      unit,
      purpose: z
        .enum(['action', 'march', 'interrupt'])
        .meta({ id: 'PhoenixActionPurpose', description: 'Why figures are acting.' })
        .describe('Why they act.'),
      stage: z
        .enum(['move', 'strike', 'verdict', 'replies'])
        .meta({ id: 'PhoenixActionStage', description: 'The steps of an action, in order.' })
        .describe('What comes next.'),
      deeds: z.array(deedSchema).describe('What each figure has yet to do.'),
      watchers: z.array(watcherSchema).describe('Who may yet interrupt it.'),
      open: z.boolean().describe('On a real table, true until its owner confirms it.'),
      against: z.string().nullable().describe('For an interrupt: the unit that is interrupted.'),
      leaderThen: z.string().nullable().describe("For an interrupt: that unit's leader beforehand."),
      attacked: z.boolean().describe('Whether a shot, a grenade or a blow has been aimed at anybody.'),
    }),
    variant('InterruptTask', 'A unit must say whether it interrupts.', {
      unit,
      against: z.string().describe('The unit that it would interrupt.'),
      nervous: z.array(z.string()).describe('The figures who are firing whatever is decided.'),
      sprung: z.boolean().describe('True if it was hidden until now.'),
    }),
    variant('CoverTask', 'A unit must say whether it takes cover.', { unit }),
    variant('MeleeTask', 'Attacked figures must stand or escape.', {
      attacks: z.array(attackSchema).describe('The blows.'),
    }),
    variant('BrevetTask', 'A unit must appoint a leader.', { unit }),
  ])
  .meta({ id: 'PhoenixTask', description: 'A step of the rules that is waiting its turn.' });

export type Deed = z.infer<typeof deedSchema>;
export type Watcher = z.infer<typeof watcherSchema>;
export type Task = z.infer<typeof taskSchema>;
export type ActionTask = OfType<Task, 'ActionTask'>;
export type InterruptTask = OfType<Task, 'InterruptTask'>;
