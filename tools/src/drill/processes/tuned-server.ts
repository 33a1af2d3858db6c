import { startServer, type ServerOptions } from '@sandtable/api';

const server = await startServer(JSON.parse(process.argv[2] as string) as ServerOptions);
process.on('SIGTERM', () => void server.close());
console.log(`Sandtable is running at ${server.url}`);
