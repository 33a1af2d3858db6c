import { writeBattleFile, type Entry } from '@sandtable/battle';
import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import { opening, recordings, type Recording } from '../user/recordings';
import type { User } from '../user/user';

export type Parts = Record<string, Uint8Array>;

export function shortLog(): Entry[] {
  return opening(recordings().find(({ name }) => name === 'farmhouse.json') as Recording, 6);
}

export function shortBattleFile(): string {
  return writeBattleFile(shortLog());
}

/** Text with spaces after it, which mean nothing to JSON or XML. */
export function padded(text: string, bytes: number): Uint8Array {
  const filled = Buffer.alloc(bytes, ' ');
  filled.write(text);
  return filled;
}

export const zipped = (parts: Zippable): Uint8Array => zipSync(parts, { level: 1 });

/** A zip file of exactly this size, by a part that nothing reads. */
export function zipOfSize(parts: Parts, bytes: number): Uint8Array {
  const withPadding = (length: number): Uint8Array =>
    zipSync({ ...parts, padding: new Uint8Array(length) }, { level: 0 });
  return withPadding(bytes - withPadding(0).length);
}

export async function clubParts(owner: User, club?: string): Promise<Parts> {
  return unzipSync(await owner.download(`/clubs/${club ?? (await owner.club())}/file`));
}

export const jsonIn = <Value>(part: Uint8Array | undefined): Value =>
  JSON.parse(strFromU8(part as Uint8Array)) as Value;

export const asPart = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));

export function withHead(parts: Parts, changes: object): Parts {
  return { ...parts, 'club.json': asPart({ ...jsonIn<object>(parts['club.json']), ...changes }) };
}
