import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Request } from '../user/raw-client';
import type { Family, Fault, Outcomes } from './round';

const LONGEST_PRINTED = 1500;

/** A family proves little if a rate limit or the first check answered for it. */
export function shortfallsOf(
  { name, leastDeep }: Pick<Family, 'name' | 'leastDeep'>,
  outcomes: Outcomes,
): string[] {
  const { accepted, refused, malformed, 'rate-limited': limited } = outcomes;
  const [deep, all] = [accepted + refused, accepted + refused + malformed + limited];
  return [
    limited > 0 && `${name}: a rate limit answered ${limited} inputs.`,
    deep < leastDeep * all && `${name}: only ${deep} of ${all} got past the first check.`,
    accepted === 0 && `${name}: none was accepted, so nothing was read back.`,
  ].filter((sentence) => sentence !== false);
}

function inputInWords({ method, path, body = '' }: Request): string {
  if (typeof body === 'string' && body.length <= LONGEST_PRINTED)
    return `${method} ${path.slice(0, LONGEST_PRINTED)} ${body}`;
  const file = join(mkdtempSync(join(tmpdir(), 'sandtable-bad-input-')), 'body');
  writeFileSync(file, body);
  return `${method} ${path}, with the body that is kept in ${file}`;
}

export function faultInWords(place: string, { what, target, input }: Fault): string {
  const lines = [
    `${place}: ${what}`,
    target && `target: ${target}`,
    input && `input: ${inputInWords(input)}`,
  ];
  return lines.filter(Boolean).join('\n    ');
}

/** The same for two faults that are probably one. */
export function kindOf({ what, input }: Fault): string {
  const operation =
    input?.path === '/graphql' ? /\{ (\w+)/.exec(String(input.body))?.[1] : input?.path.split('?')[0];
  return `${operation} ${what}`.replace(/[\da-f-]{36}|\d+/g, '').slice(0, 160);
}
