// Apart from the main entry point, so that the dashboard does not load a library of time zones.
export * from './deadlines';
export * from './game-state';
export * from './overdue';
export * from './reports';
export * from './rulings';
