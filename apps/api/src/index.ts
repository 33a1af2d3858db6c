import 'reflect-metadata';

export { log } from '../../../libs/server/platform/src/logging/log';
export type { ServerOptions } from '../../../libs/server/platform/src/settings/settings';
export { apiDocuments } from './api-documents';
export { startServer, type RunningServer } from './start-server';
