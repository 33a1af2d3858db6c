// What needs no test runner, and does not load the server.
export { Client, type Feed, type Reply } from './client';
export { lineTo, type DatabaseLine } from './database-line';
export { BOT, ENDLESS, eventTypes, GIVE_ORDER, INVITED, ME, numbers, shoot, UPDATES } from './duels';
export { copyEmptyDatabase } from './embedded';
export { LOOPBACK, RECEIVER_NAME, resolveToLoopback } from './fake-dns';
export { asSuperuser, freshDatabase, hasPostgres } from './postgres';
export { until } from './until';
