import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { SIMULATED, type Operation } from './journal';

/** The most that a disk writes whole or not at all. */
const SECTOR_BYTES = 512;

/** Decides whether one piece of what was not synced has reached the disk. */
export type Survives = () => boolean;

class File {
  stored: Buffer = Buffer.alloc(0);
  unsynced: ({ position: number; bytes: Buffer } | { size: number })[] = [];

  settle(survives: Survives): void {
    // Growing once is much quicker than growing for each write.
    const ends = this.unsynced.map((each) =>
      'size' in each ? each.size : each.position + each.bytes.length,
    );
    let size = this.stored.length;
    const room = ends.reduce((most, end) => Math.max(most, end), size);
    const content = room > size ? Buffer.concat([this.stored], room) : this.stored;
    for (const change of this.unsynced.splice(0)) {
      if ('size' in change) {
        if (survives()) content.fill(0, (size = change.size));
        continue;
      }
      const { position, bytes } = change;
      for (let from = 0, to; from < bytes.length; from = to) {
        to = Math.min(bytes.length, from + SECTOR_BYTES - ((position + from) % SECTOR_BYTES));
        if (survives())
          size = Math.max(size, position + from + bytes.copy(content, position + from, from, to));
      }
    }
    this.stored = content.subarray(0, size);
  }
}

/** A name that is given, or taken away. */
type Naming = [name: string, item?: File | Folder];

function rename(names: Map<string, File | Folder>, namings: Naming[]): void {
  for (const [name, item] of namings) {
    if (item) names.set(name, item);
    else names.delete(name);
  }
}

class Folder {
  readonly stored = new Map<string, File | Folder>();
  /** As a running process sees it. */
  seen = new Map<string, File | Folder>();
  private readonly unsynced: Naming[][] = [];

  /** These reach the disk together or not at all. */
  change(...namings: Naming[]): void {
    rename(this.seen, namings);
    this.unsynced.push(namings);
  }

  settle(survives: Survives): void {
    for (const namings of this.unsynced.splice(0)) if (survives()) rename(this.stored, namings);
    this.seen = new Map(this.stored);
  }
}

/**
 * A disk that keeps only what POSIX promises: a file's bytes once the file is synced, and a creation, rename or
 * deletion once its folder is. What is in the real folder at first counts as written, and not synced.
 */
export class Disk {
  private readonly root = new Folder();
  private readonly opened = new Map<number, File | Folder>();

  constructor(private readonly folder: string) {
    this.adopt(this.root, folder);
  }

  apply(operation: Operation): void {
    const { kind, path } = operation;
    if (kind === 'open') return this.open(operation);
    if (kind === 'sync') return this.opened.get(operation.fd)?.settle(() => true);
    if (kind === 'write' || kind === 'resize') {
      const { unsynced } = this.opened.get(operation.fd) as File;
      if (kind === 'resize') unsynced.push({ size: operation.size });
      else unsynced.push({ position: operation.position, bytes: Buffer.from(operation.base64, 'base64') });
    } else if (kind === 'rename') {
      const [from, to] = [this.parentOf(path), this.parentOf(operation.to)];
      const [gone, given]: [Naming, Naming] = [[basename(path)], [basename(operation.to), this.find(path)]];
      if (from !== to) from.change(gone);
      to.change(...(from === to ? [gone, given] : [given]));
    } else {
      this.parentOf(path).change([basename(path), kind === 'mkdir' ? new Folder() : undefined]);
    }
  }

  /** Makes the real folder hold what the disk would. */
  cut(survives: Survives, folder = this.root, path = this.folder): void {
    folder.settle(survives);
    mkdirSync(path, { recursive: true });
    for (const name of this.namesIn(folder, path))
      if (!folder.stored.has(name)) rmSync(join(path, name), { recursive: true });
    for (const [name, item] of folder.stored) {
      if (item instanceof Folder) {
        this.cut(survives, item, join(path, name));
      } else {
        item.settle(survives);
        writeFileSync(join(path, name), item.stored);
      }
    }
  }

  private namesIn(folder: Folder, path: string): string[] {
    return readdirSync(path).filter((name) => folder !== this.root || SIMULATED.test(name));
  }

  private adopt(folder: Folder, path: string): void {
    for (const found of readdirSync(path, { withFileTypes: true })) {
      const item = found.isDirectory() ? new Folder() : new File();
      folder.change([found.name, item]);
      if (item instanceof Folder) this.adopt(item, join(path, found.name));
      else item.unsynced.push({ position: 0, bytes: readFileSync(join(path, found.name)) });
    }
  }

  private open({ path, fd, isEmpty }: Extract<Operation, { kind: 'open' }>): void {
    const found = this.find(path);
    const item = found ?? new File();
    if (!found) this.parentOf(path).change([basename(path), item]);
    else if (isEmpty && item instanceof File) item.unsynced.push({ size: 0 });
    this.opened.set(fd, item);
  }

  private find(path: string): File | Folder | undefined {
    return ['', '.'].includes(path) ? this.root : this.parentOf(path).seen.get(basename(path));
  }

  private parentOf(path: string): Folder {
    return this.find(dirname(path)) as Folder;
  }
}
