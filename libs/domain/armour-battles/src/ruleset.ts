import { expertBot, type EngineRuleset } from '@sandtable/engine';
import { awayOrders } from './away-orders';
import type { Battlefield } from './battlefield/battlefield';
import { battlefieldFor } from './battlefield/battlefield-for';
import { candidates } from './bot/candidates';
import { noviceBot } from './bot/novice-bot';
import { routes } from './bot/routes';
import { tacticalBot } from './bot/tactical/tactical-bot';
import { commentary } from './engine/commentary/commentary';
import { engine, expertRollouts } from './engine/engine';
import { needsConsent, reveal } from './fog-of-war/reveal';
import { view } from './fog-of-war/view';
import { instruct } from './narration/instructions';
import { moment, nameOf, narrate } from './narration/narrate';
import { odds } from './odds/order-odds';
import { outline } from './outline';
import { review } from './review/review';
import { correct } from './rules/corrections';
import { decide } from './rules/decide';
import { muster } from './rules/deployment';
import { prompts } from './rules/prompts';
import { outcome, TOP_SCORE } from './rules/victory';
import { checkSetup } from './scenarios/check-setup';
import { shippedScenarios } from './scenarios/shipped';
import { eventSchema, type Event } from './schemas/events';
import { correctionSchema, orderSchema, type Correction, type Order } from './schemas/orders';
import { promptSchema, type Prompt } from './schemas/prompts';
import { scenarioSchema, type Scenario } from './schemas/scenario';
import { optionsSchema, stateSchema, type State } from './schemas/state';
import { evolve } from './state/evolve';
import { initialState } from './state/initial-state';
import { packSchema, packTables, standardPack, type Pack } from './tables/pack';

export interface ArmourBattles {
  scenario: Scenario;
  pack: Pack;
  state: State;
  order: Order;
  correction: Correction;
  event: Event;
  prompt: Prompt;
  view: State;
  battlefield: Battlefield;
}

const rules: EngineRuleset<ArmourBattles> = {
  ...outline,
  typePrefix: 'Armour',
  version: 2,
  foldVersion: 3,
  upcasts: {},
  schemas: {
    scenario: scenarioSchema,
    options: optionsSchema,
    pack: packSchema,
    order: orderSchema,
    correction: correctionSchema,
    event: eventSchema,
    prompt: promptSchema,
    view: stateSchema,
  },
  scenarios: shippedScenarios,
  pack: standardPack,
  bots: [tacticalBot, noviceBot],
  awayOrders,
  engine,
  commentary,
  initial: initialState,
  begin: muster,
  battlefield: battlefieldFor,
  checkSetup,
  packTables,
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
  topScore: () => TOP_SCORE,
  review,
  candidates,
  routes,
  odds,
};

export const armourBattles: EngineRuleset<ArmourBattles> = {
  ...rules,
  bots: [...rules.bots, expertBot(rules, expertRollouts)],
};
