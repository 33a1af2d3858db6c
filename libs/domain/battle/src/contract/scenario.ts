import * as z from 'zod';
import type { BySide } from './seats';

export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,59}$/, 'Use up to 60 lower-case letters, digits and hyphens');
export const nameSchema = z.string().trim().normalize().min(1).max(80);
const proseSchema = z.string().max(4000).default('');

/** The fields that every ruleset's scenario has. */
export const scenarioFields = {
  $schema: z.string().max(500).optional().describe('Where an editor finds the JSON Schema. Ignored.'),
  format: z.literal(1).default(1).describe('The version of this file format.'),
  id: idSchema.describe('A short, stable name.'),
  name: nameSchema.describe('The title.'),
  summary: proseSchema.describe('The situation, for both sides.'),
};

/** The fields that each side of every scenario has. */
export const forceFields = {
  name: nameSchema.describe("The force's name."),
  briefing: proseSchema.describe("This side's task. It is public."),
};

export const originSchema = z
  .enum(['rules', 'derived', 'house'])
  .describe('Whether a value is stated by the rules, worked out from them, or made up.');

export type Origin = z.infer<typeof originSchema>;

export interface ScenarioBase {
  ruleset: string;
  id: string;
  name: string;
  summary: string;
  options: object;
  sides: BySide<{ name: string; briefing: string }>;
}

export const clockSchema = z
  .strictObject({
    seconds: z.int().min(1).max(31_536_000).describe("Each side's time at the start."),
    increment: z.int().min(0).max(604_800).describe('Seconds added when a side hands over the decision.'),
  })
  .meta({ id: 'ClockSetting', description: 'A chess clock for the two sides.' });

export const tableKindSchema = z
  .enum(['mapped', 'real'])
  .meta({ id: 'TableKind', description: 'Whether measurements are computed, or given by the players.' });
export const diceKindSchema = z
  .enum(['server', 'typed'])
  .meta({ id: 'DiceKind', description: 'Whether dice are rolled by the server, or typed in.' });

/** Everything that a battle starts from. Its first entry holds a copy. */
export interface Setup<Scenario extends ScenarioBase = ScenarioBase, Pack = unknown> {
  rulesVersion: number;
  scenario: Scenario;
  pack: Pack;
  table: z.infer<typeof tableKindSchema>;
  dice: z.infer<typeof diceKindSchema>;
  clock: z.infer<typeof clockSchema> | null;
  /** Played over days, with away orders. Left out of any other battle. */
  correspondence?: true;
}

/** A mistake in a file or a request. */
export interface Problem {
  path: (string | number)[];
  message: string;
  /** Set when the mistake is in a text file. */
  line?: number;
}

/** For a list of checks: one problem if `isWrong` is truthy, and otherwise none. */
export function problemIf(isWrong: unknown, path: Problem['path'], message: string): Problem[] {
  return isWrong ? [{ path, message }] : [];
}

export type Checked<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };
