import { anyViewSchema, connectionSchema, revisionField } from '@sandtable/server-platform';
import { z } from 'zod';

const optionSchema = z
  .object({
    name: z.string().describe('What `options` calls it when a battle is created.'),
    label: z.string().describe('Its name in words.'),
    description: z.string().describe('What it does.'),
    kind: z
      .enum(['boolean', 'number', 'choice', 'text'])
      .meta({ id: 'OptionKind', description: 'What an option takes. A list or an object is JSON text.' }),
    value: z.string().describe('Its setting, as text: `true`, `12`, `open`.'),
    choices: z.array(z.string()).describe('The possible settings of a choice or a boolean.'),
    least: z.number().nullable().describe("A number's lower bound."),
    most: z.number().nullable().describe("A number's upper bound."),
  })
  .meta({ id: 'ScenarioOption', description: 'An optional rule, with its setting.' });

export const optionSettingSchema = z
  .strictObject({
    name: z.string().max(100).describe("The option's name."),
    value: z.string().max(1000).describe('Its setting, as text.'),
  })
  .meta({ id: 'OptionSetting', description: "Replaces one of a scenario's options." });

const forceSchema = z
  .object({ name: z.string().describe("The force's name."), briefing: z.string().describe('Its task.') })
  .meta({ id: 'ForceBriefing', description: 'What everybody knows of one side.' });

export const briefingSchema = z
  .object({
    id: z.string().describe("The scenario's short name."),
    ruleset: z.string().describe("Its game's id."),
    name: z.string().describe('Its title.'),
    summary: z.string().describe('The situation.'),
    sides: z
      .object({ blue: forceSchema, red: forceSchema })
      .meta({ id: 'ForceBriefings', description: 'The two sides.' }),
    options: z.array(optionSchema).describe('Its optional rules.'),
  })
  .meta({ id: 'Briefing', description: 'The public part of a scenario.' });

export const scenarioSchema = briefingSchema
  .extend({
    preview: anyViewSchema.describe('What a spectator sees at the start, for a picture.'),
    text: z.string().describe('Its file, as YAML or JSON.'),
  })
  .meta({ id: 'Scenario', description: 'A scenario that is ready to play.' });

const packTableSchema = z
  .object({
    title: z.string().describe('Its heading.'),
    columns: z.array(z.string()).describe("Its columns' headings."),
    rows: z.array(z.array(z.string())).describe('Its cells, row by row.'),
  })
  .meta({ id: 'PackTable', description: 'Part of a table pack, for reading.' });

export const rulesetSchema = z
  .object({
    id: z.string().describe('Its short name.'),
    name: z.string().describe('Its title.'),
    version: z.int().describe('The version of its rules.'),
    typePrefix: z.string().describe("What its types' names begin with."),
    bots: z.array(z.string()).describe('The names of its bots, the default first.'),
    tables: z.array(packTableSchema).describe('The shipped table pack, for reading.'),
    packText: z.string().describe('The shipped table pack, as YAML to start your own from.'),
  })
  .meta({ id: 'Ruleset', description: "One game's rules." });

export const scenarioFileSchema = z
  .strictObject({
    text: z.string().describe('The scenario, as YAML or JSON.'),
    pack: z.string().optional().describe('The table pack that it needs, if not the shipped one.'),
  })
  .meta({ id: 'ScenarioFile', description: 'A scenario of your own.' });

const savedSummarySchema = z
  .object({
    id: z.string().describe('Its id on this server.'),
    savedAt: z.number().describe('When it was last saved, in milliseconds since 1970.'),
    briefing: briefingSchema,
  })
  .meta({ id: 'SavedScenarioSummary', description: 'A saved scenario in a list.' });

export const savedScenarioSchema = savedSummarySchema
  .extend({
    text: scenarioFileSchema.shape.text,
    pack: z.string().nullable().describe('The table pack that was saved with it.'),
    revision: revisionField('its text and pack', '`saveScenario`'),
    preview: anyViewSchema.nullable().describe('For a picture. Null if the rules no longer accept the file.'),
  })
  .meta({ id: 'SavedScenario', description: 'A scenario that a guest keeps on the server.' });

export const savedConnectionSchema = connectionSchema('SavedScenario', savedSummarySchema);

export type ScenarioOption = z.infer<typeof optionSchema>;
export type OptionSetting = z.infer<typeof optionSettingSchema>;
export type Briefing = z.infer<typeof briefingSchema>;
export type Scenario = z.infer<typeof scenarioSchema>;
export type RulesetInfo = z.infer<typeof rulesetSchema>;
export type ScenarioFile = z.infer<typeof scenarioFileSchema>;
export type SavedSummary = z.infer<typeof savedSummarySchema>;
export type SavedScenario = z.infer<typeof savedScenarioSchema>;
