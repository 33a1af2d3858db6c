import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEnvironment, VARIABLES } from './environment';

test('values are read as people type them, and an empty one is not set', () => {
  const env = {
    PUBLIC_URL: ' https://club.example/ ',
    TRUSTED_PROXIES: 'loopback, 172.18.0.0/16 fd00::1',
    GUEST_PLAY: 'Off',
    LOG_LEVEL: 'DEBUG',
    SHUTDOWN_SECONDS: '30',
    DATABASE_URL: '',
  };
  expect(readEnvironment(env)).toEqual({
    publicUrl: 'https://club.example/',
    trustedProxies: ['loopback', '172.18.0.0/16', 'fd00::1'],
    guestPlay: false,
    logLevel: 'debug',
    shutdownSeconds: 30,
  });
});

test('every mistake is told at once, with its value unless that is secret', () => {
  const env = {
    DATABASE_URL: 'club:hunter2',
    OPEN_SIGN_UP: 'of',
    METRICS_TOKEN: 'hunter3',
    SHUTDOWN_SECONDS: '1e2',
  };
  expect(() => readEnvironment(env)).toThrow(
    new Error(
      [
        'DATABASE_URL must be an address such as postgres://user:password@host/sandtable.',
        'OPEN_SIGN_UP must be "on" or "off"; it is "of".',
        'METRICS_TOKEN must be at least 16 letters, digits or signs from -._~+/=, with no spaces.',
        'SHUTDOWN_SECONDS must be a whole number from 1 to 600; it is "1e2".',
      ].join('\n'),
    ),
  );
});

test.each([
  ['PUBLIC_URL', 'club.example'],
  ['PUBLIC_URL', 'https://club.example/games'],
  ['TRUSTED_PROXIES', 'true'],
  ['TRUSTED_PROXIES', '0.0.0.0/0'],
  ['TRUSTED_PROXIES', '10.0.0.0/33'],
  ['LOG_FORMAT', 'xml'],
  ['SHUTDOWN_SECONDS', '0'],
])('%s=%s is refused', (name, value) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(
    new RegExp(`^${name} must be .*; it is "${value}"`),
  );
});

test('a proxy needs the address at which it answers', () => {
  expect(() => readEnvironment({ TRUSTED_PROXIES: 'loopback' })).toThrow('PUBLIC_URL must be set');
});

test('the hosting page lists every variable', () => {
  const page = readFileSync(join(__dirname, '../../../../../docs/host/hosting.md'), 'utf8');
  const names = Object.values(VARIABLES).map(({ name }) => name);
  expect(names.filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
});
