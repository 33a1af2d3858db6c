import { startServer, type ServerOptions } from '@sandtable/api';

const server = await startServer({
  ...(JSON.parse(process.argv[2] as string) as ServerOptions),
  // No webhook of a drill's can lead anywhere but to loopback.
  resolveHost: (host) => Promise.resolve(host === '127.0.0.1' ? [host] : []),
});
process.on('SIGTERM', () => void server.close());
console.log(`Sandtable is running at ${server.url}`);
