// What needs no test runner, and does not load the server.
export { Client, type Feed, type Reply } from './clients/client';
export { lineTo, type DatabaseLine } from './databases/proxy';
export { BOT, ENDLESS, eventTypes, GIVE_ORDER, INVITED, ME, numbers, shoot, UPDATES } from './clients/duels';
export { copyEmptyDatabase } from './databases/embedded';
export { LOOPBACK, RECEIVER_NAME, resolveToLoopback } from './webhooks/fake-dns';
export { asSuperuser, freshDatabase, hasPostgres } from './databases/postgres';
export { until } from './until';
