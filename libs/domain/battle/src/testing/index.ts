export * from './duel';
export * from './fixtures';
export * from './logs';
export * from './scripted-dice';
export * from './soak';
export * from './re-enactment';
export * from './take-backs';
