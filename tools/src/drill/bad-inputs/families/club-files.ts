import type { Random } from '@sandtable/battle';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { rowsXml, workbook } from '../../../../../libs/domain/competition/src/testing/workbooks';
import { operation, rest } from '../../user/requests';
import type { Made } from '../../user/user';
import { chance, corrupted, garbled, mutated, wordsIn } from '../mutate';
import { deleteClub, readClubBack } from '../reading-back';
import type { Family } from '../round';
import { newWorld } from '../world';

type Rows = (string | number)[][];

const ROSTER: Rows = [
  ['name', 'club', 'rating'],
  ['Sample 1', 'Sample Club', 1500],
  ['Zoë Sample', '', 1620.5],
];
const ENTRANTS: Rows = [
  ['name', 'side', 'rating', 'division', 'dropped'],
  ['Sample 1', 'Allies', 1500, 1, 'no'],
  ['Sample 9', 'Axis', 1400, 1, 'yes'],
];
const WORDS = [
  'win',
  'draw',
  'forfeit loss',
  'double forfeit',
  '½-½',
  'bye',
  'total',
  '1,5',
  '1.234',
  '#REF!',
  'Sample 2',
  'name',
];

function badWorkbook(random: Random, rows: Rows): Uint8Array {
  const good = workbook({ Sheet: rowsXml(rows) });
  if (chance(random, 50)) return good;
  if (chance(random, 30)) return corrupted(random, good);
  const parts = unzipSync(good);
  const name = random.pick(Object.keys(parts));
  return zipSync({ ...parts, [name]: strToU8(garbled(random, strFromU8(parts[name] as Uint8Array))) });
}

function badSheet(random: Random, good: Rows): Uint8Array {
  const rows = mutated(random, good, WORDS).map((row) =>
    [row]
      .flat()
      .map((cell) =>
        typeof cell === 'number' ? cell : (JSON.stringify(cell) ?? '').replace(/^".*"$/s, () => cell),
      ),
  );
  if (chance(random, 25)) return badWorkbook(random, rows);
  const separator = random.pick([',', ',', ';', '\t']);
  const text = rows.map((row) => row.join(separator)).join(random.pick(['\n', '\r\n']));
  const bytes = Buffer.from(
    chance(random, 20) ? garbled(random, text) : text,
    random.pick(['utf8', 'utf8', 'utf16le', 'latin1'] as const),
  );
  return chance(random, 10) && bytes.length > 0 ? corrupted(random, bytes) : bytes;
}

export const sheets: Family = {
  name: 'roster, entrant and result sheets',
  inputs: 2000,
  inputsPerRound: 100,
  leastDeep: 0.5,
  unparsed: /Save it|never closed|No column is headed/,
  async play(round) {
    const { random } = round;
    const { owner, world } = await newWorld(round.rawClient, round.number);
    const { club, competition } = world;
    await owner
      .ask('ruleResult', { competition, game: world.game, input: { result: { outcome: 'draw' } } })
      .catch(() => undefined);
    const table = await owner.download(`/competitions/${competition}/tables/results`);
    const results = table
      .toString()
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(',').map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)));
    const kinds: [string, string, string, Rows][] = [
      ['importRoster', club, `/clubs/${club}/roster`, ROSTER],
      ['importEntrants', competition, `/competitions/${competition}/entrants`, ENTRANTS],
      ['importResults', competition, `/competitions/${competition}/results`, results],
    ];
    while (!round.isOver) {
      const [name, id, path, rows] = random.pick(kinds);
      const [file, preview] = [badSheet(random, rows), chance(random, 30)];
      await round.attempt(
        chance(random, 70)
          ? rest(owner.token, `POST ${path}/imports?preview=${preview}`, file)
          : operation(owner.token, name, { id, preview, file: Buffer.from(file).toString('base64') }),
      );
    }
    await readClubBack(owner, club);
    await deleteClub(owner, club);
  },
};

function badClubFile(random: Random, good: Uint8Array): Uint8Array {
  if (chance(random, 10)) return corrupted(random, good);
  const parts = unzipSync(good);
  const name = random.pick(Object.keys(parts));
  const text = strFromU8(parts[name] as Uint8Array);
  const value = JSON.parse(text) as object;
  const bad = chance(random, 5)
    ? garbled(random, text)
    : JSON.stringify(mutated(random, value, wordsIn(value)));
  return zipSync({ ...parts, [name]: strToU8(bad) }, { level: 0 });
}

export const clubFiles: Family = {
  name: 'club files',
  inputs: 200,
  inputsPerRound: 25,
  leastDeep: 0.6,
  unparsed: /not JSON|damaged or incomplete|not a club file/,
  async play(round) {
    const { owner, world } = await newWorld(round.rawClient, round.number);
    const good = await owner.download(`/clubs/${world.club}/file?battles=false`);
    await deleteClub(owner, world.club);
    while (!round.isOver) {
      const request = rest(owner.token, 'POST /club-imports', badClubFile(round.random, good));
      const { isAccepted, body } = await round.attempt<Made>(request);
      if (!isAccepted) continue;
      await readClubBack(owner, body.id);
      await deleteClub(owner, body.id);
    }
  },
};
