import { expertBot, type EngineRuleset } from '@sandtable/engine';
import { awayOrders } from './away-orders/away-orders';
import type { BattlefieldFor } from './battlefield/battlefield';
import { battlefieldOf } from './battlefield/battlefield-for';
import { candidates } from './bot/candidates';
import { noviceBot } from './bot/novice-bot';
import { routes } from './bot/routes';
import { tacticalBot } from './bot/tactical/tactical-bot';
import { commentary } from './engine/commentary/commentary';
import { engine, expertRollouts } from './engine/engine';
import { needsConsent, reveal } from './fog-of-war/reveal';
import { view } from './fog-of-war/view';
import { instruct } from './narration/instructions';
import { moment, narrate } from './narration/narrate';
import { odds } from './odds/order-odds';
import { outline } from './outline';
import { review } from './review/review';
import { correct } from './rules/corrections';
import { decide } from './rules/decide';
import { prompts } from './rules/prompts';
import { outcome, topScore } from './rules/victory';
import { checkSetup } from './scenarios/check-setup';
import { shippedScenarios } from './scenarios/shipped';
import { eventSchema, type Event } from './schemas/events';
import { correctionSchema, orderSchema, type Correction, type Order } from './schemas/orders';
import { promptSchema, type Prompt } from './schemas/prompts';
import { optionsSchema, scenarioSchema, type Scenario } from './schemas/scenario';
import { viewSchema, type View } from './schemas/view';
import { evolve } from './state/evolve';
import { initialState } from './state/initial-state';
import { nameOf, type State } from './state/state';
import { packSchema, standardPack } from './tables/pack';
import type { Pack } from './tables/pack-schema';
import { packTables } from './tables/pack-tables';

export interface PhoenixCommand {
  scenario: Scenario;
  pack: Pack;
  state: State;
  order: Order;
  correction: Correction;
  event: Event;
  prompt: Prompt;
  view: View;
  battlefield: BattlefieldFor;
}

const rules: EngineRuleset<PhoenixCommand> = {
  ...outline,
  typePrefix: 'Phoenix',
  version: 2,
  foldVersion: 5,
  upcasts: {},
  schemas: {
    scenario: scenarioSchema,
    options: optionsSchema,
    pack: packSchema,
    order: orderSchema,
    correction: correctionSchema,
    event: eventSchema,
    prompt: promptSchema,
    view: viewSchema,
  },
  scenarios: shippedScenarios,
  pack: standardPack,
  bots: [tacticalBot, noviceBot],
  awayOrders,
  engine,
  commentary,
  begin: () => [],
  battlefield: (_state, ask) => (state) => battlefieldOf(state, ask),
  checkSetup,
  packTables,
  initial: initialState,
  decide,
  correct,
  evolve,
  needsConsent,
  prompts,
  view,
  reveal,
  nameOf,
  narrate,
  instruct,
  moment,
  outcome,
  topScore,
  review,
  candidates,
  routes,
  odds,
};

export const phoenixCommand: EngineRuleset<PhoenixCommand> = {
  ...rules,
  bots: [...rules.bots, expertBot(rules, expertRollouts)],
};
