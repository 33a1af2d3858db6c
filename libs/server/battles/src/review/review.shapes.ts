import {
  combatantSchema,
  formationSchema,
  eventKindSchema,
  rollSchema,
  sideSchema,
  viewerSchema,
} from '@sandtable/battle';
import { pointSchema, tableSchema } from '@sandtable/battlefield';
import { rollOddsSchema } from '@sandtable/review';
import { connectionSchema, numberedPageSchema } from '@sandtable/server-platform';
import { z } from 'zod';
import { battleStateSchema, stateQuerySchema, timelineEntrySchema } from '../play/play.shapes';

const routine = z.boolean().describe('True when it is all bookkeeping, which may be folded away.');

const storyRollSchema = rollSchema
  .extend({ odds: rollOddsSchema.describe('The odds that it had.') })
  .meta({ id: 'StoryRoll', description: 'A handful of dice, with its odds.' });

const storyEventSchema = timelineEntrySchema.shape.events.element
  .extend({
    rolls: z.array(storyRollSchema).describe('The dice behind it.'),
    kind: eventKindSchema.describe('What it is about.'),
    sides: z.array(sideSchema).describe('The sides that took part.'),
    about: z.array(z.string()).describe('The ids of the models and teams that took part.'),
  })
  .meta({ id: 'StoryEvent', description: 'An event with its words, its kind and its odds.' });

const storyRowSchema = timelineEntrySchema
  .pick({ seq: true, seat: true, at: true, declared: true, reason: true })
  .extend({
    routine,
    undone: z.boolean().describe('True if it has been taken back.'),
    events: z
      .array(storyEventSchema)
      .describe('Those of its events that are in this part, and pass the filter.'),
  })
  .meta({ id: 'StoryRow', description: 'An entry, or as much of it as falls in one part of a turn.' });

const storyPartSchema = z
  .object({
    turn: z.int().describe('Its turn; 0 is the set-up. After a take-back, a turn can come twice.'),
    title: z.string().nullable().describe('Such as "Pulse 3: the Guards". Null for what opens a turn.'),
    side: sideSchema.nullable().describe('Whose part it is.'),
    unit: z.string().nullable().describe('The unit that was activated, in a game of activations.'),
    routine,
    rows: z.array(storyRowSchema).describe('Its entries, oldest first.'),
  })
  .meta({ id: 'StoryPart', description: 'A pulse, an activation or another part of a turn.' });

export const storyConnectionSchema = connectionSchema('Story', storyPartSchema);

const sketchSchema = z
  .object({
    table: tableSchema.describe('The terrain, the smoke and the known models.'),
    objectives: z
      .array(
        z
          .object({
            name: z.string().describe('Its name.'),
            at: pointSchema.describe('Where it is.'),
            holder: sideSchema.nullable().describe('Who holds it.'),
          })
          .meta({ id: 'SketchedObjective', description: 'A place worth holding.' }),
      )
      .describe('The objectives.'),
  })
  .meta({ id: 'Sketch', description: 'A mapped table, in terms that every game shares.' });

export const hindsightSchema = z
  .object({
    state: battleStateSchema.describe("The battle in its own game's terms."),
    forces: z.array(combatantSchema).describe('The known models, teams and support.'),
    formations: z.array(formationSchema).describe('The known formations, whose stories can be followed too.'),
    sketch: sketchSchema.nullable().describe('Null on a real table.'),
  })
  .meta({ id: 'Hindsight', description: 'A moment, as somebody knew it at the time.' });

const eyes = viewerSchema
  .optional()
  .describe(
    "Whose knowledge at the time; `umpire` is the whole truth. Until the battle is over, only the viewer's own.",
  );

export const hindsightQuerySchema = z.object({ eyes, at: stateQuerySchema.shape.at });

export const storyQuerySchema = numberedPageSchema.extend({
  eyes,
  unit: z.string().max(200).optional().describe('Only what this model or team did or suffered.'),
  side: sideSchema.optional().describe('Only what this side took part in.'),
  kind: eventKindSchema.optional().describe('Only events of this kind.'),
  omit: z
    .enum(['routine', 'undone', 'both'])
    .meta({ id: 'StoryOmission', description: 'The bookkeeping, what was taken back, or both.' })
    .optional()
    .describe('What to leave out.'),
});

export type StoryPart = z.infer<typeof storyPartSchema>;
export type StoryQuery = z.infer<typeof storyQuerySchema>;
export type Hindsight = z.infer<typeof hindsightSchema>;
export type HindsightQuery = z.infer<typeof hindsightQuerySchema>;
