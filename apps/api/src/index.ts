import 'reflect-metadata';

export { log } from '../../../libs/server/platform/src/logging/log';
export type { ServerOptions } from './server-options';
export { apiDocuments } from './api-documents';
export { startServer, type RunningServer } from './start-server';
