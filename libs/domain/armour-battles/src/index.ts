export type { Event, EventOf } from './schemas/events';
export type { Army, Battery, Profile, Unit } from './schemas/forces';
export type { Correction, Order, OrderInput, OrderOf } from './schemas/orders';
export type { Prompt, PromptOf, UnitOptions } from './schemas/prompts';
export { stateSchema as viewSchema, type State as View } from './schemas/state';
export type { Aim, Allowance, ShotChance } from './schemas/terms';
