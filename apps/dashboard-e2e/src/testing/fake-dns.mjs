// Loaded into the server under test, so that a webhook's name can mean loopback and nothing else.
import dns from 'node:dns/promises';
import { syncBuiltinESMExports } from 'node:module';

const unknown = () => Promise.reject(Object.assign(new Error('Unknown name.'), { code: 'ENOTFOUND' }));

dns.lookup = unknown;
dns.Resolver = class {
  resolve4 = (name) => (name === 'receiver.test' ? Promise.resolve(['127.0.0.1']) : unknown());
  resolve6 = unknown;
};
syncBuiltinESMExports();
