import * as z from 'zod';
import { field } from '../contract/fields';
import type { Ruleset } from '../contract/ruleset';
import { forceFields, scenarioFields } from '../contract/scenario';
import { sideSchema } from '../contract/seat-schemas';
import { knowsSecretsOf, opponentOf, type BySide, type Side } from '../contract/seats';
import { promptVariant, variant } from '../contract/shapes';
import { rollSchema } from '../dice/roll-schemas';
import { duelReview } from './duel-review';

const options = z.strictObject({ hitsToWin: z.int().min(1).default(3) });
const force = z.strictObject(forceFields);
const schemas = {
  options,
  scenario: z.strictObject({
    ...scenarioFields,
    ruleset: z.literal('duel'),
    options: options.prefault({}),
    sides: z.strictObject({ blue: force, red: force }),
  }),
  pack: z.strictObject({ target: z.int().min(2).max(6) }),
  order: z.discriminatedUnion('type', [
    variant('Aim', 'Secretly add a die to the next shot.', {}),
    variant('Shoot', 'Shoot, and hand over the turn.', {}),
  ]),
  correction: z.discriminatedUnion('type', [
    variant('Heal', 'Remove the hits on a side.', { side: sideSchema }),
  ]),
  event: z.discriminatedUnion('type', [
    variant('Aimed', 'A side aimed.', { side: sideSchema }),
    variant('Shot', 'A side shot.', { side: sideSchema, roll: rollSchema, save: rollSchema, hits: z.int() }),
    variant('Healed', 'A side lost its hits.', { side: sideSchema }),
  ]),
  prompt: z.discriminatedUnion('type', [
    promptVariant('TurnPrompt', 'Aim or shoot.', { canAim: z.boolean() }),
  ]),
  view: z.object({ blueHits: z.int(), redHits: z.int(), aim: z.int().nullable() }),
};

export interface Duel {
  scenario: z.infer<typeof schemas.scenario>;
  pack: z.infer<typeof schemas.pack>;
  state: {
    turn: Side;
    shots: number;
    aim: number;
    hits: BySide<number>;
    target: number;
    toWin: number;
    real: boolean;
  };
  order: z.infer<typeof schemas.order>;
  correction: z.infer<typeof schemas.correction>;
  event: z.infer<typeof schemas.event>;
  prompt: z.infer<typeof schemas.prompt>;
  view: z.infer<typeof schemas.view>;
  battlefield: { inSight(side: Side): boolean };
}

/** The smallest game that uses the whole contract: for testing the kernel apart from any real rules. */
export const duel: Ruleset<Duel> = {
  id: 'duel',
  name: 'Duel',
  typePrefix: 'Duel',
  version: 1,
  foldVersion: 1,
  upcasts: {},
  schemas,
  scenarios: [
    schemas.scenario.parse({
      ruleset: 'duel',
      id: 'dawn',
      name: 'Dawn',
      sides: { blue: { name: 'Blue' }, red: { name: 'Red' } },
    }),
  ],
  pack: { target: 4 },
  bots: [],
  checkSetup: ({ scenario: { sides } }) =>
    sides.blue.name === sides.red.name
      ? [{ path: ['sides', 'red', 'name'], message: 'Both sides have this name' }]
      : [],
  packTables: ({ target }) => [{ title: 'Shooting', columns: ['Target number'], rows: [[String(target)]] }],
  initial: ({ scenario, pack, table }) => ({
    turn: 'blue',
    shots: 0,
    aim: 0,
    hits: { blue: 0, red: 0 },
    target: pack.target,
    toWin: scenario.options.hitsToWin,
    real: table === 'real',
  }),
  begin: () => [],
  battlefield: (state, ask) => ({
    inSight: (seat) =>
      !state.real ||
      ask({ seat, title: 'The shot', fields: [field.yesNo('sight', 'In sight?', true)] }).yes('sight'),
  }),
  decide(state, side, order, { dice, battlefield }) {
    const refusal = (code: string) => ({ code, rule: 'duel#turns', message: `Refused: ${code}.` });
    if (side !== state.turn) return refusal('not-your-turn');
    if (order.type === 'Aim') return state.aim < 2 ? [{ type: 'Aimed', side }] : refusal('fully-aimed');
    if (!battlefield.inSight(side)) return refusal('no-sight');
    const needs = { test: 'atLeast', target: state.target } as const;
    const roll = dice.roll({ side, purpose: 'Shot', die: 'd6', count: 2 + state.aim, needs });
    const save = dice.roll({
      side: opponentOf(side),
      purpose: 'Save',
      die: 'd6',
      count: roll.successes,
      needs,
    });
    return [{ type: 'Shot', side, roll, save, hits: roll.successes - save.successes }];
  },
  correct: (_state, { side }) => [{ type: 'Healed', side }],
  evolve(state, event) {
    if (event.type === 'Aimed') return { ...state, aim: state.aim + 1 };
    if (event.type === 'Healed') return { ...state, hits: { ...state.hits, [event.side]: 0 } };
    const turn = opponentOf(event.side);
    return {
      ...state,
      turn,
      aim: 0,
      shots: state.shots + 1,
      hits: { ...state.hits, [turn]: state.hits[turn] + event.hits },
    };
  },
  needsConsent: () => false,
  prompts: ({ turn, aim }) => [
    { type: 'TurnPrompt', seat: turn, required: true, text: 'aim or shoot', canAim: aim < 2 },
  ],
  view: ({ hits, aim, turn }, viewer) => ({
    blueHits: hits.blue,
    redHits: hits.red,
    aim: knowsSecretsOf(viewer, turn) ? aim : null,
  }),
  reveal: (event, viewer) =>
    event.type !== 'Aimed' || knowsSecretsOf(viewer, event.side) ? event : undefined,
  nameOf: (_state, id) => id,
  narrate: (event, names) => ({
    sentence: `${names.side(event.side)}: ${event.type}.`,
    rule: 'duel#turns',
    rolls: event.type === 'Shot' ? [event.roll, event.save] : [],
    units: [],
    routine: false,
  }),
  moment: ({ shots }) => ({ turn: Math.floor(shots / 2) + 1, label: 'Shooting' }),
  topScore: ({ toWin }) => toWin,
  outcome: ({ hits, toWin }) => ({
    over: Math.max(hits.blue, hits.red) >= toWin,
    winner: hits.blue === hits.red ? null : hits.red > hits.blue ? 'blue' : 'red',
    reason: 'More hits.',
    scores: { blue: hits.red, red: hits.blue },
  }),
  review: duelReview,
  candidates: (_view, { canAim }) => (canAim ? [{ type: 'Aim' }, { type: 'Shoot' }] : [{ type: 'Shoot' }]),
  odds: () => undefined,
};
