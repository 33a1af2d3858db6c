import {
  check,
  decodeText,
  problemInWords,
  readBattleFileSteps,
  verifySteps,
  type BattleFile,
  type Checked,
  type Ruleset,
  type Verified,
} from '@sandtable/battle';
import { isZip, UnreadableFile, unzip, type ZipPart } from '@sandtable/competition/sheets';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { z } from 'zod';
import { givingWay } from '../../common/giving-way';
import { CLUB_FILE_LIMITS } from '../limits';
import {
  auditPartSchema,
  CLUB_FORMAT,
  CLUB_FORMAT_VERSION,
  clubPartSchema,
  competitionPartSchema,
  PARTS,
  type AuditLine,
  type ClubPart,
  type CompetitionPart,
  type FiledClub,
} from './format';
import { firstFault } from './integrity';

const NOT_A_CLUB = 'This is not a club file. Choose the zip file that "Export the club" saved.';
/** A file that was unpacked and packed again may have gained a folder. */
const PART_NAME = /(?:^|\/)(club\.json|(?:competitions|audit|battles)\/[\w-]+\.json)$/;

/** The wanted parts, one at a time and each only once. All of them must be there. */
async function* partsIn(zip: Uint8Array, wanted: string[]): AsyncGenerator<ZipPart> {
  const missing = new Set(wanted);
  const nameOf = (path: string): string => PART_NAME.exec(path.replaceAll('\\', '/'))?.[1] ?? '';
  for (const parts of unzip(zip, CLUB_FILE_LIMITS, (path) => missing.has(nameOf(path)))) {
    for (const { name, bytes } of parts)
      if (missing.delete(nameOf(name))) yield { name: nameOf(name), bytes };
    if (missing.size === 0) return;
    await nextTurn();
  }
  const [first] = missing;
  if (first) throw new UnreadableFile(first === PARTS.club ? NOT_A_CLUB : `The file has no ${first}.`);
}

function valueIn<Value>(name: string, checked: Checked<Value>): Value {
  if (checked.ok) return checked.value;
  throw new UnreadableFile(`${name}: ${checked.problems.slice(0, 3).map(problemInWords).join('; ')}`);
}

function jsonIn({ name, bytes }: ZipPart): unknown {
  try {
    return JSON.parse(decodeText(bytes));
  } catch {
    throw new UnreadableFile(`${name} is damaged: it is not JSON.`);
  }
}

const parsed = <Value>(part: ZipPart, schema: z.ZodType<Value>): Value =>
  valueIn(part.name, check(schema, jsonIn(part)));

async function headOf(zip: Uint8Array): Promise<ClubPart> {
  for await (const part of isZip(zip) ? partsIn(zip, [PARTS.club]) : []) {
    const { format, version } = (jsonIn(part) ?? {}) as { format?: unknown; version?: unknown };
    if (format !== CLUB_FORMAT) break;
    if (typeof version === 'number' && version > CLUB_FORMAT_VERSION) {
      throw new UnreadableFile(
        `This club file is of version ${version}, and this Sandtable reads version ${CLUB_FORMAT_VERSION}. Upgrade it first.`,
      );
    }
    return parsed(part, clubPartSchema);
  }
  throw new UnreadableFile(NOT_A_CLUB);
}

/** Reads and checks all but the battles. It throws an `UnreadableFile`. */
export async function readClub(zip: Uint8Array, rulesets: readonly string[]): Promise<FiledClub> {
  const head = await headOf(zip);
  const ids = new Map(head.competitions.map((id) => [PARTS.competition(id), id]));
  const auditParts = Array.from({ length: Math.min(head.auditParts, CLUB_FILE_LIMITS.parts) }, (_, index) =>
    PARTS.audit(index),
  );
  const competitions = new Map<string, CompetitionPart>();
  const audit: AuditLine[] = [];
  let held = 0;
  for await (const part of partsIn(zip, [...ids.keys(), ...auditParts])) {
    if ((held += part.bytes.length) > CLUB_FILE_LIMITS.bytes) {
      throw new UnreadableFile(
        'The competitions and the audit trail unpack to more than the limit of 128 MB.',
      );
    }
    const id = ids.get(part.name);
    if (id) competitions.set(id, parsed(part, competitionPartSchema));
    else audit.push(...parsed(part, auditPartSchema));
  }
  const club = { head, competitions, audit };
  const fault = firstFault(club, rulesets);
  if (fault) throw new UnreadableFile(fault);
  return club;
}

export async function* battlesIn(
  zip: Uint8Array,
  { battles }: ClubPart,
): AsyncGenerator<ClubPart['battles'][number] & { file: BattleFile }> {
  const listed = new Map(battles.map((battle) => [PARTS.battle(battle.id), battle]));
  for await (const { name, bytes } of partsIn(zip, [...listed.keys()])) {
    const file = valueIn(name, await givingWay(readBattleFileSteps(decodeText(bytes))));
    yield { ...(listed.get(name) as ClubPart['battles'][number]), file };
  }
}

/** What verifying found of each battle, without its final state, which is too large to keep for them all. */
export async function verifyBattles(
  zip: Uint8Array,
  head: ClubPart,
  rulesets: readonly Ruleset[],
): Promise<Map<string, Omit<Verified, 'battle'>>> {
  const findings = new Map<string, Omit<Verified, 'battle'>>();
  for await (const { id, file } of battlesIn(zip, head)) {
    const verified = await givingWay(verifySteps(rulesets, file.entries));
    if (!verified.ok) throw new UnreadableFile(`${PARTS.battle(id)} does not verify. ${verified.message}`);
    const { battle, ...found } = verified;
    findings.set(id, found);
  }
  return findings;
}
