import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Postgres will not run as root. */
function otherUser() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Makes a server's files in an empty folder, for loopback alone. `call` runs one of its programs on them. */
export function makeCluster(programs, folder, { port, fsync }) {
  const data = join(folder, 'data');
  const passwordFile = join(folder, 'password');
  const user = otherUser();
  const call = (name, args, stdio) =>
    execFileSync(join(programs, name), ['-D', data, ...args], { cwd: folder, stdio, ...user });

  const password = randomBytes(16).toString('hex');
  writeFileSync(passwordFile, password);
  if (user) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid);
  const login = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  call('initdb', [...login, '--encoding=UTF8', '--locale=C', '--no-sync'], 'pipe');

  const settings = [
    `port = ${port}`,
    "listen_addresses = '127.0.0.1'",
    "unix_socket_directories = ''",
    `fsync = ${fsync ? 'on' : 'off'}`,
  ];
  appendFileSync(join(data, 'postgresql.conf'), `\n${settings.join('\n')}\n`);
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, programs, data, user, call };
}

/** Starts a Postgres server on loopback that is stopped and deleted at exit, and gives its URL. */
export async function startPostgres(programs, { fsync = false } = {}) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-postgres-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const { url, data, call } = makeCluster(programs, folder, { port, fsync });
  process.prependListener('exit', () => {
    if (existsSync(join(data, 'postmaster.pid'))) call('pg_ctl', ['stop', '--mode=immediate'], 'ignore');
  });

  const log = join(folder, 'log');
  try {
    // The server would hold a pipe open for as long as it runs.
    call('pg_ctl', ['start', '--wait', `--log=${log}`], 'ignore');
  } catch (cause) {
    throw new Error(`Postgres did not start.\n${existsSync(log) ? readFileSync(log, 'utf8') : ''}`, {
      cause,
    });
  }
  return url;
}
