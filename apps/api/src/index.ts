import 'reflect-metadata';

export { log } from '@sandtable/server-platform';
export type { ServerOptions } from './server-options';
export { apiDocuments } from './api-documents';
export { startServer, type RunningServer } from './start-server';
