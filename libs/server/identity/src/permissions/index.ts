export { Allow, type Permission } from './allow';
export * from './battle-rules';
export * from './club-rules';
export * from './identity-rules';
