// Loaded with --require into each thread of a server, beneath all its code. It notes what is done to the files under
// DISK_FOLDER. After a cut they are rebuilt from these notes alone, so what is written in any other way is lost.
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { FUSE, JOURNAL, NO_SYNCS, SIMULATED, type Fuse, type Operation } from './journal';

const { DISK_FOLDER: folder = '', DISK_RECORDS: records = '' } = process.env;
const real = { ...fs };
const journal = real.openSync(join(records, JOURNAL), 'a');
const openPaths = new Map<number, string>();
let fuse: Fuse | undefined;

function simulated(file: unknown): string | undefined {
  const path = typeof file === 'string' ? relative(folder, file) : undefined;
  return path === '' || SIMULATED.test(path ?? '') ? path : undefined;
}

function note(operation: Operation): void {
  if (!fuse && real.existsSync(join(records, FUSE)))
    fuse = JSON.parse(real.readFileSync(join(records, FUSE), 'utf8')) as Fuse;
  if (fuse && new RegExp(fuse.pattern).test(`${operation.kind} ${operation.path}`) && fuse.after-- === 0)
    process.kill(process.pid, 'SIGKILL');
  real.writeSync(journal, `${JSON.stringify(operation)}\n`);
}

function withOpen(file: string, flags: string, use: (fd: number) => void): void {
  const fd = fs.openSync(file, flags);
  use(fd);
  fs.closeSync(fd);
}

function removing(remove: typeof fs.rmSync): typeof fs.rmSync {
  return (file, options) => {
    const path = simulated(file);
    remove(file, options);
    if (path) note({ kind: 'remove', path });
  };
}

Object.assign(fs, {
  openSync(file: string, flags: string | number, mode?: number): number {
    const [fd, path] = [real.openSync(file, flags, mode), simulated(file)];
    if (path === undefined) return fd;
    openPaths.set(fd, path);
    note({ kind: 'open', path, fd, isEmpty: real.fstatSync(fd).size === 0 });
    return fd;
  },
  closeSync(fd: number): void {
    openPaths.delete(fd);
    real.closeSync(fd);
  },
  writeSync(fd: number, bytes: Uint8Array, offset: number, length: number, position: number): number {
    const [written, path] = [real.writeSync(fd, bytes, offset, length, position), openPaths.get(fd)];
    if (path === undefined) return written;
    const base64 = Buffer.from(bytes.buffer, bytes.byteOffset + offset, written).toString('base64');
    note({ kind: 'write', path, fd, position, base64 });
    return written;
  },
  writeFileSync(file: string, text: string, options?: fs.WriteFileOptions): void {
    if (!simulated(file)) return real.writeFileSync(file, text, options);
    const bytes = Buffer.from(text);
    withOpen(file, 'w', (fd) => fs.writeSync(fd, bytes, 0, bytes.length, 0));
  },
  ftruncateSync(fd: number, size: number): void {
    const path = openPaths.get(fd);
    real.ftruncateSync(fd, size);
    if (path) note({ kind: 'resize', path, fd, size });
  },
  truncateSync(file: string, size: number): void {
    withOpen(file, 'r+', (fd) => fs.ftruncateSync(fd, size));
  },
  // The real disk need not be waited for.
  fsyncSync(fd: number): void {
    const path = openPaths.get(fd);
    if (path !== undefined && !real.existsSync(join(records, NO_SYNCS))) note({ kind: 'sync', path, fd });
  },
  mkdirSync(file: string, options?: fs.MakeDirectoryOptions): string | undefined {
    const [made, path] = [real.mkdirSync(file, options), simulated(file)];
    if (path) note({ kind: 'mkdir', path });
    return made;
  },
  renameSync(from: string, to: string): void {
    const path = simulated(from);
    real.renameSync(from, to);
    if (path) note({ kind: 'rename', path, to: relative(folder, to) });
  },
  rmSync: removing(real.rmSync),
  rmdirSync: removing(real.rmdirSync),
  unlinkSync: removing(real.unlinkSync),
});
