import fc from 'fast-check';
import { zipSync } from 'fflate';
import { planPlayers, readPlayers, writeCsv, type SheetChoices } from '.';
import { rowsXml, workbook } from '../testing/workbooks';
import { cleaned, numbersIn } from './cells';
import type { SheetSource } from './table';

const CLEAN = 'name,club,rating\nZoë Müller,North,1512.5\n"O’Neil, Pat",,1400\n';
const PLAYERS = [
  { name: 'Zoë Müller', facts: { club: 'North', rating: 1512.5 }, problems: [] },
  { name: 'O’Neil, Pat', facts: { rating: 1400 }, problems: [] },
];
const TABLE = [
  ['name', 'club', 'rating'],
  ['Zoë Müller', 'North', 1512.5],
  ['O’Neil, Pat', '', 1400],
];

const linesIn = async (source: SheetSource, choices: SheetChoices = {}) =>
  (await readPlayers({ source, ...choices })).lines.map(({ name, facts, problems }) => ({
    name,
    facts,
    problems,
  }));
const namesIn = async (source: SheetSource, choices?: SheetChoices) =>
  (await linesIn(source, choices)).map(({ name }) => name);
const problemsIn = async (text: string) =>
  (await readPlayers({ source: text })).lines.flatMap(({ row, problems }) =>
    problems.map((each) => `${row}: ${each}`),
  );

test.each<[string, SheetSource]>([
  ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['Windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['accents as macOS stores them', CLEAN.normalize('NFD')],
  [
    'semicolons and decimal commas',
    'sep=;\r\nname;club;rating\r\nZoë Müller;North;1.512,5\r\nO’Neil, Pat;;1.400\r\n;;\r\n',
  ],
  ['tabs, as pasted', 'name\tclub\trating\nZoë Müller\tNorth\t1 512,5\nO’Neil, Pat\t\t1,400'],
  [
    'a title, empty rows and a total',
    `Spring Open\n\n${CLEAN.replace('1512.5\n', '1512.5\n\n,,\n')}Total,,2912.5`,
  ],
  [
    'stray spaces and other letter case',
    ' NAME , Club,Rating (Elo) \n Zoë\u00A0 Müller , North,1512.5 \n "O’Neil, Pat" ,-,1400',
  ],
  [
    'other headings, in another order',
    'Elo,Email,Team,Player name\n1512.5,z@example.org,North,Zoë Müller\n1400,,,"O’Neil, Pat"',
  ],
  ['first and last names', 'First name,Surname,club,rating\nZoë,Müller,North,1512.5\n"O’Neil,",Pat,,1400'],
  [
    'a Markdown table',
    '| name | club | rating |\n|---|---|---|\n| Zoë Müller | North | 1512.5 |\n| O’Neil, Pat | | 1400 |',
  ],
  ['xlsx, after a sheet of notes', workbook({ Notes: rowsXml([['Bring dice']]), Players: rowsXml(TABLE) })],
  [
    'xlsx with formatted empty cells far below',
    workbook({ Players: `${rowsXml(TABLE)}<row r="1048576"><c r="XFD1048576" s="1"/></row>` }),
  ],
])('%s reads like the clean file', async (_, source) => {
  expect(await linesIn(source)).toEqual(PLAYERS);
});

test.each([
  ['Smith, John\n"Mad" Jack', ['Smith, John', '"Mad" Jack']],
  ['Ann Alder, North Club\nBen Birch, South Club', ['Ann Alder', 'Ben Birch']],
  ['1\tAxis\tAnn\n2\tAxis\tBen', ['Ann', 'Ben']],
  ['Ann;Member\nBen;Guest\nCat;Member', ['Ann', 'Ben', 'Cat']],
  ['Sample Player 1\nSample Player 2', ['Sample Player 1', 'Sample Player 2']],
  ['Your name\nAnn\nBen', ['Ann', 'Ben']],
  ['Organiser name:,Zed\nName,Club\nAnn,North', ['Ann']],
  ['Event name,Buyer name\nOpen,Ann\nOpen,Ben', ['Ann', 'Ben']],
  ['Name,First name\nAnn Alder,Ann\nBirch,Ben', ['Ann Alder', 'Ben Birch']],
  ['Name,Contact first name\nAnn Alder,Zed', ['Ann Alder']],
  ['Name,Surname\nAli,Ali\nAnn Alder,Alder', ['Ali Ali', 'Ann Alder']],
])('the names in %j are %j', async (text, names) => {
  expect(await namesIn(text)).toEqual(names);
});

test('a question about the club that is answered yes or no gives nobody a club', async () => {
  expect((await linesIn('Name,Are you in a club?\nAnn,Yes'))[0]!.facts).toEqual({});
});

describe("the organiser's choices", () => {
  const source = 'Jméno;Oddíl;Síla\nAnn;North;1500\nBen;South;1400';

  test('are asked for when the headings are unknown, with what each column holds', async () => {
    expect(await readPlayers({ source })).toMatchObject({
      problem: 'No column was found for the name. Choose which holds what.',
      layout: {
        headingRow: 1,
        columns: [{ letter: 'A', heading: 'Jméno', examples: ['Ann', 'Ben'], field: null }, {}, {}],
      },
    });
  });

  test('name a column by its letter or its heading', async () => {
    const columns = [
      { field: 'name', column: 'jmeno' },
      { field: 'rating', column: 'C' },
    ] as const;
    expect((await linesIn(source, { columns: [...columns] }))[0]).toMatchObject({
      name: 'Ann',
      facts: { rating: 1500 },
    });
  });

  test('overrule the guesses', async () => {
    const text = 'First name,Surname,Nick,Club\nAnn,Alder,Ace,North';
    expect(
      await linesIn(text, {
        columns: [
          { field: 'name', column: 'Nick' },
          { field: 'club', column: '' },
        ],
      }),
    ).toEqual([{ name: 'Ace', facts: {}, problems: [] }]);
    expect(await namesIn('Player\nAnn', { headingRow: 0 })).toEqual(['Player', 'Ann']);
    expect(await namesIn('Hráč\nAnn', { headingRow: 1, columns: [{ field: 'name', column: 'A' }] })).toEqual([
      'Ann',
    ]);
  });

  test.each<[string, SheetChoices['columns']]>([
    ['There is no column "Z"', [{ field: 'name', column: 'Z' }]],
    [
      'free to hold the club',
      [
        { field: 'name', column: 'A' },
        { field: 'club', column: 'A' },
      ],
    ],
    [
      'chosen twice',
      [
        { field: 'name', column: 'A' },
        { field: 'name', column: 'B' },
      ],
    ],
    ['has no winner', [{ field: 'winner', column: 'A' }]],
  ])('are refused with "%s"', async (words, columns) => {
    expect((await readPlayers({ source, columns })).problem).toContain(words);
  });
});

test.each(['Zoe Muller', 'Zoe Mueller', 'Müller, Zoë', 'Z. Müller', 'Zoë Müler'])(
  '%s is offered the likely match, and can take it',
  async (name) => {
    const known = [{ name: 'Zoë Müller' }, { name: 'Ann Alder' }];
    const source = `name;club\n${name};North\nBen Birch;`;
    const { rows } = planPlayers(known, (await readPlayers({ source })).lines);
    expect(rows.map(({ likelyMatches }) => likelyMatches)).toEqual([[{ name, player: 'Zoë Müller' }], []]);
    const matched = await readPlayers({ source, matches: rows[0]!.likelyMatches });
    expect(planPlayers(known, matched.lines).changed).toEqual([
      { player: known[0], facts: { club: 'North' } },
    ]);
  },
);

test('problems are named by row, and a clash of names on both rows', async () => {
  expect(
    await problemsIn(
      `Title\nname,rating\nAnn,high\n\nBo,1500\n ann ,\n,1400\nSmith, John,1500\n${'x'.repeat(81)},`,
    ),
  ).toEqual([
    '3: The rating must be a number from 0 to 4000, not "high".',
    '3: Row 6 has the same name.',
    '6: Row 3 has the same name.',
    '7: The name is missing.',
    expect.stringMatching('8: It has more cells than there are headings'),
    expect.stringMatching('8: The rating must be'),
    '9: The name is longer than the limit of 80 characters.',
  ]);
});

test.each([
  ['12,5', [12.5]],
  ['1,250', [1250, 1.25]],
  ['0,125', [0.125]],
  ['1.234,5', [1234.5]],
  ['−１２', [-12]],
  ['1.5E+3', [1500]],
  ['1,2,3', []],
  ['Infinity', []],
])('%s may mean %j', (text, numbers) => {
  expect(numbersIn(text)).toEqual(numbers);
});

test.each<[string, () => SheetSource]>([
  ['nothing in it', () => ' \n'],
  ['Row 3 has a quotation mark that is never closed', () => 'name,club\nAnn,x\n"Bo,x\nCy,x'],
  ['two columns for the name', () => 'name,Name\nAnn,Bo'],
  ['limit of 4 MB', () => new Uint8Array(4 * 2 ** 20 + 1)],
  ['limit of 50,000 rows', () => `name${'\nx'.repeat(50_000)}`],
  ['limit of 256 columns', () => `name,club\n${','.repeat(256)}x`],
  ['old xls workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)],
  ['limit of 256 columns', () => workbook({ Players: '<row r="1"><c r="IW1"><v>1</v></c></row>' })],
  ['neither CSV nor an xlsx workbook', () => Buffer.from('%PDF-1.7\nAnn')],
  ['not an xlsx workbook', () => zipSync({ 'content.xml': new Uint8Array(1) })],
  ['damaged or incomplete', () => workbook({ Players: rowsXml(TABLE) }).slice(0, 500)],
  [
    'limit of 50,000 rows',
    () => workbook({ Players: '<row r="999999999"><c r="A999999999"><v>1</v></c></row>' }),
  ],
  [
    'limit of 2,000,000 cells',
    () => workbook({ Players: '<row r="50000"><c r="IV50000"><v>1</v></c></row>' }),
  ],
  [
    'unpacks to more than the limit of 24 MB',
    () => zipSync({ 'xl/workbook.xml': new Uint8Array(25 * 2 ** 20) }, { level: 1 }),
  ],
])('a file is refused with "%s"', async (words, source) => {
  expect(await readPlayers({ source: source() })).toMatchObject({
    lines: [],
    problem: expect.stringContaining(words),
  });
});

test('a plan adds, changes and leaves alone, and an empty cell erases nothing', async () => {
  const known = [
    { name: "o'neil, pat", club: 'South', rating: 1400 },
    { name: 'Zoë Müller', club: null, rating: 1500 },
  ];
  const plan = planPlayers(known, (await readPlayers({ source: `${CLEAN}Cy,East,` })).lines);
  expect(plan.rows.map(({ action, detail }) => [action, detail])).toEqual([
    ['change', 'Club: none → North · Rating: 1500 → 1512.5'],
    ['none', ''],
    ['add', 'Club: East'],
  ]);
});

describe('CSV that is written', () => {
  test('keeps formulas as text and numbers as numbers', () => {
    expect(writeCsv([['=1+1', '+x', '-x', '@x', ' =x', 'a,b', 'a;=b', -5, null]])).toBe(
      `\uFEFF'=1+1,'+x,'-x,'@x,' =x,"a,b","a;=b",-5,\r\n`,
    );
  });

  test('gives back any name', async () => {
    const name = fc
      .string({ unit: fc.constantFrom(...`=+-@'",;| aé中`), minLength: 1, maxLength: 6 })
      .map((text) => `${text}z`.replace(/ +/g, ' ').trim());
    const property = fc.asyncProperty(name, name, async (one, club) => {
      expect(
        await linesIn(
          Buffer.from(
            writeCsv([
              ['Name', 'Club'],
              [one, club],
            ]),
          ),
        ),
      ).toEqual([{ name: one, facts: { club }, problems: [] }]);
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
    expect(cleaned("'Tis")).toBe("'Tis");
  });
});
