export * from './schemas/events';
export * from './schemas/orders';
export * from './schemas/prompts';
export * from './schemas/terms';
export * from './schemas/view';
export * from './scenarios/schema';
export { packSchema } from './tables/pack';
export type { Pack } from './tables/pack-schema';
export type { Grade, Tables, Weapon } from './tables/tables';
