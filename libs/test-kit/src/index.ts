// What needs no test runner, and does not load the server.
export { Client, FailedRequest, newGuest, signUp, type Feed, type Guest } from './clients/client';
export { BOT, ENDLESS, eventTypes, GIVE_ORDER, INVITED, ME, numbers, shoot, UPDATES } from './clients/duels';
export { openRequest, readEvents, readReply, replyOf, sharedAgent, type Reply } from './clients/http';
export { copyEmptyDatabase } from './databases/embedded';
export { asSuperuser, freshDatabase, hasPostgres, type TestDatabase } from './databases/postgres';
export { proxyTo, type DatabaseProxy } from './databases/proxy';
export type { Child } from './processes/child';
export { Sandbox, type NodeOptions } from './processes/sandbox';
export { ServerProcess, type ServerSetup } from './processes/server-process';
export { until } from './until';
export { LOOPBACK, RECEIVER_NAME, resolveToLoopback } from './webhooks/fake-dns';
export { verified, WebhookEndpoint, WebhookReceiver, type WebhookRequest } from './webhooks/receiver';
