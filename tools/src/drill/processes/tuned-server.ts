import { startServer, type ServerOptions } from '@sandtable/api';
import { resolveToLoopback } from '@sandtable/test-kit';

const server = await startServer({
  ...(JSON.parse(process.argv[2] as string) as ServerOptions),
  resolveHost: resolveToLoopback,
});
process.on('SIGTERM', () => void server.close());
console.log(`Sandtable is running at ${server.url}`);
