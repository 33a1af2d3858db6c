export { Allow, type Attempt, type Permission } from './allow';
export * from './battle-rules';
export * from './club-rules';
export * from './identity-rules';
