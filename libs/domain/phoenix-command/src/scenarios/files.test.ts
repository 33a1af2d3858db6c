import { prepareSetup, problemInWords, type SetupRequest } from '@sandtable/battle';
import { phoenixCommand as rules, shotOdds } from '..';
import standard from '../tables/standard.json';
import farmhouse from './farmhouse.json';

function problemsIn(request: SetupRequest): string[] {
  const prepared = prepareSetup([rules], request);
  return prepared.ok ? [] : prepared.problems.map(problemInWords);
}

function edited(file: object, edit: (copy: any) => unknown): string {
  const copy = JSON.parse(JSON.stringify(file));
  edit(copy);
  return JSON.stringify(copy, null, 1);
}

test.each(rules.scenarios.map(({ id }) => id))('%s is sound, mapped or real', (id) => {
  expect([...problemsIn({ scenario: { id } }), ...problemsIn({ scenario: { id }, table: 'real' })]).toEqual(
    [],
  );
});

test.each<[RegExp, (blue: any, file: any) => unknown]>([
  [/units\[0\].weapons\[1\]: The table pack has no "sword"/, (blue) => (blue.units[0].weapons[1] = 'sword')],
  [/units\[1\].id: The id "assault" is already taken/, (blue) => (blue.units[1].id = 'assault')],
  [
    /formations\[0\].parent: This side has no larger formation/,
    (blue) => (blue.formations[0].parent = 'first-squad'),
  ],
  [/units\[0\].hero: A hero is one figure/, (blue) => (blue.units[0].hero = true)],
  [/units\[0\].commandPoints: .* Command Rating of 4/, (blue) => (blue.units[0].commandPoints = 5)],
  [/units\[0\].standingOrder: Give a range/, (blue) => (blue.units[0].standingOrder = { when: 'within' })],
  [
    /figures\[2\].at: Bob cannot stand there because of Chuck/,
    (blue) => (blue.units[0].figures[2].at.x = 15.9),
  ],
  [/figures\[2\].at: Bob must stand wholly inside/, (blue) => (blue.units[0].figures[2].at.y = 24)],
  [
    /figures\[2\].at: This is outside his leader's Command Distance/,
    (blue) => (blue.units[0].figures[2].at.x = 2),
  ],
  [/red.zone: This overlaps/, (blue) => (blue.zone[0] = [20, 10])],
  [
    /terrain\[0\].material: The table pack has no "cheese"/,
    (_, file) => (file.map.terrain[0].material = 'cheese'),
  ],
  [
    /at most 1000 figures; this has 1012/,
    (blue) => (blue.units[0].figures = Array(1000).fill({ name: 'Extra' })),
  ],
])('a scenario: %s', (message, edit) => {
  const [problem] = problemsIn({
    scenario: { text: edited(farmhouse, (file) => edit(file.sides.blue, file)) },
  });
  expect(problem).toMatch(message);
  expect(problem).toMatch(/^line \d+/);
});

test('only a mapped table needs a map', () => {
  const scenario = { text: edited(farmhouse, (file) => delete file.map) };
  expect(problemsIn({ scenario, table: 'real' })).toEqual([]);
  expect(problemsIn({ scenario })).toEqual([expect.stringContaining('map: A mapped table needs this')]);
});

test.each<[RegExp, (pack: any) => unknown]>([
  [
    /weapons\[0\].section: The odds have no 1-shot line for it out to 30/,
    (pack) => (pack.weapons[0].range = 30),
  ],
  [/weapons\[0\].range: The last range band ends at 60/, (pack) => (pack.weapons[0].range = 61)],
  [/grades\[1\]: There is already a row for untrained/, (pack) => (pack.grades[1].id = 'untrained')],
  [/injuries\[2\].upTo: This must be higher/, (pack) => (pack.injuries[2].upTo = 0)],
  [/blasts\[0\].exposed: Give one injury for each blast band/, (pack) => pack.blasts[0].exposed.pop()],
  [/terrain\[0\].cover: There is no material/, (pack) => (pack.terrain[0].cover = 'cheese')],
  [/numbers.prone.origin: This field is required/, (pack) => delete pack.numbers.prone.origin],
])('a table pack: %s', (message, edit) => {
  expect(problemsIn({ scenario: { id: 'farmhouse' }, pack: edited(standard, edit) })[0]).toMatch(message);
});

test("a club's own table pack is the one that is played with", () => {
  const pack = rules.schemas.pack.parse(
    JSON.parse(edited(standard, (copy) => (copy.numbers.prone.value = -5))),
  );
  expect(
    shotOdds({ weapon: 'm16', quality: 'line', range: 4, shots: 1, cover: 'prone' }, pack),
  ).toMatchObject({ value: { oddsOfHitting: 2 } });
});

test('every row of the printed tables is complete, and says where it comes from', () => {
  const rows = rules
    .packTables(rules.pack)
    .flatMap(({ columns, rows }) => rows.map((row) => ({ columns, row })));
  expect(
    rows.filter(
      ({ columns, row }) => row.length !== columns.length || !/^(rules|derived|house)/.test(row.at(-1)!),
    ),
  ).toEqual([]);
  expect(rows.map(({ row }) => row)).toContainEqual([
    'Militia',
    'militia',
    '2',
    '-1',
    '4',
    '3',
    'house; quality: rules',
  ]);
});

describe('deployment zones', () => {
  function problemsWith(zones: Record<'blue' | 'red', string | undefined>): string[] {
    const text = edited(farmhouse, ({ sides }) => {
      for (const [side, zone] of Object.entries(zones))
        sides[side].zone = zone?.split(' ').map((corner) => corner.split(',').map(Number));
    });
    return problemsIn({ scenario: { text } });
  }

  test('may not cross, even with no corner of one inside the other', () => {
    const red = '12,0 40,0 40,16 39,16 39,33 38,33 38,16 12,16';
    expect(problemsWith({ blue: '0,25.6 40,25.6 40,32 0,32', red })).toEqual([
      expect.stringMatching(/sides.red.zone: This overlaps the other side's zone/),
    ]);
  });

  test('may wrap round one another', () => {
    expect(
      problemsWith({ blue: '0,0 11,0 11,25.6 40,25.6 40,32 0,32', red: '12,0 40,0 40,24 12,24' }),
    ).toEqual([]);
  });

  test('may not hold an enemy whose place is fixed, since nobody sees him while deploying', () => {
    expect(problemsWith({ blue: '0,25.6 40,25.6 40,32 0,32', red: undefined })).toEqual([]);
    expect(problemsWith({ blue: '0,0 40,0 40,32 0,32', red: undefined })[0]).toMatch(
      /sides.red.units\[0\].figures\[0\].at: This is inside the other side's zone/,
    );
  });
});
