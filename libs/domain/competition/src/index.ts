export * from './model/competition';
export * from './model/settings';
export * from './model/tables';
