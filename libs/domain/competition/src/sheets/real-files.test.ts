import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planPlayers, readPlayers, readResults, swissFromSheets, type RowPlan, type SheetChoices } from '.';
import { standings } from '..';

// LibreOffice Calc 7.4 saved the workbooks that are named for it. The other files imitate exports.
const sheet = (name: string, choices: SheetChoices = {}) => ({
  source: readFileSync(join(__dirname, '../../fixtures/sheets', name)),
  ...choices,
});

const inWords = ({ action, subject, detail, warning }: RowPlan) =>
  [action === 'problem' && 'PROBLEM', subject, detail, warning].filter(Boolean).join(' | ');

async function players(name: string, choices?: SheetChoices) {
  return planPlayers([], (await readPlayers(sheet(name, choices))).lines).rows.map(inWords);
}

async function swiss(name: string, playersFile = 'players4.csv') {
  const [entrants, results] = [await readPlayers(sheet(playersFile)), await readResults(sheet(name))];
  return swissFromSheets(entrants.lines, results.lines, 1);
}

const FOUR = ['Ann Alder', 'Ben Birch', 'Cat Cedar', 'Dan Damson'];
const inClubs = (names: string[], north: string, south: string) =>
  names.map((name, at) => `${name} | Club: ${at < 2 ? north : south}`);

test.each([
  ['bare-list.txt', FOUR],
  ['no-heading-name-faction.csv', FOUR],
  ['name-first-name.csv', inClubs(FOUR, 'North', 'South')],
  [
    'german-vorname-name.csv',
    inClubs(['Anna Erle', 'Bernd Birke', 'Clara Zeder', 'Dirk Ulme'], 'Nord', 'Süd'),
  ],
  ['t3-german.csv', ['Anna Erle | Club: Nord', 'Bernd Birke | Club: Nord']],
  ['french.csv', ['Anne Aulne | Club: Nord', 'Benoît Bouleau | Club: Sud']],
  ['name-surname-inside.csv', ['Martina Martin', 'Roberta Robert', 'Ann Alder', 'Ben Birch']],
  ['ticket-type-as-heading.csv', FOUR.slice(0, 3)],
  ['tito.csv', FOUR.slice(0, 2)],
  ['eventbrite.csv', [...FOUR, 'Eve Elm | Left out, since the sheet says "Not Attending".']],
  [
    'google-form.csv',
    inClubs(FOUR, 'North', 'South').map((row, at) => `${row} · Side: ${at % 2 ? 'Allies' : 'Axis'}`),
  ],
  ['hidden-sheet-first.xlsx', ['New One', 'New Two']],
  ['chart-tab.xlsx', [expect.stringMatching(/^Ann . Rating/), expect.stringMatching(/^Bob . Rating/)]],
  [
    'libreoffice-event.xlsx',
    [
      'Ann Alder | Club: North · Rating: 1512.5',
      'Ben Birch | Club: North · Rating: 1400.3',
      'Zoë Müller | Club: South',
      'Dan Damson | Rating: 1300',
    ],
  ],
  [
    'libreoffice-mistakes.xlsx',
    [expect.stringMatching(/^PROBLEM.*#DIV.0!/), expect.stringMatching(/^PROBLEM.*formula's error/)],
  ],
])('the players of %s', async (name, rows) => {
  expect(await players(name)).toEqual(rows);
});

test('a misspelt side is refused on its row', async () => {
  expect((await players('side-typo.csv')).filter((row) => row.startsWith('PROBLEM'))).toEqual([
    expect.stringContaining('Fox | Is the side "Allied" meant to be "Allies"?'),
  ]);
});

test('a workbook says what was left out, and another tab can be chosen', async () => {
  expect(await readPlayers(sheet('libreoffice-event.xlsx'))).toMatchObject({
    layout: { tabs: ['Notes', 'Players', 'Reserves', 'Results'], tab: 'Players', headingRow: 3 },
    notes: [
      'The tab "Last year" is hidden, and is left out.',
      'Several tabs would do. Only "Players" was read.',
      'Left out above the headings: row 1.',
    ],
  });
  expect(await players('libreoffice-event.xlsx', { tab: 'reserves' })).toEqual(['Eve Elm']);
  expect((await readPlayers(sheet('libreoffice-event.xlsx', { tab: 'Last year' }))).problem).toMatch(
    'There is no tab',
  );
});

test.each([
  ['score-12-8.csv', 'win, 12 to 8', 'draw, 10 to 10'],
  ['score-columns.csv', 'win, 73 to 40', 'loss, 20 to 85'],
  ['score-and-result.csv', 'win, 73 to 40', 'loss, 20 to 85'],
  ['vp-no-result.csv', 'win, 12 to 8', 'loss, 3 to 9'],
  ['winner-column.csv', 'win', 'loss'],
  ['white-black.csv', 'win', 'draw'],
  ['walkover.csv', 'forfeit win | The walkover is taken as a forfeit by Ben Birch.', 'forfeit win'],
  ['merged-round.csv', 'win', 'loss'],
])('the results of %s', async (name, first, second) => {
  expect((await swiss(name)).rows.map(inWords)).toEqual([
    `Round 1: Ann Alder v Ben Birch | ${first}`,
    `Round 1: Cat Cedar v Dan Damson | ${second}`,
  ]);
});

test.each([
  ['last-first.csv', 'players4.csv', { 'Ann Alder': 3, 'Ben Birch': 0, 'Cat Cedar': 0, 'Dan Damson': 3 }],
  ['half-point-bye.csv', 'players4.csv', { 'Ann Alder': 3, 'Ben Birch': 0, 'Cat Cedar': 1, 'Dan Damson': 3 }],
  ['bye-first-2.csv', 'players3.csv', { 'Ann Alder': 6, 'Ben Birch': 3, 'Cat Cedar': 3 }],
  [
    'libreoffice-event.xlsx',
    'libreoffice-event.xlsx',
    { 'Ann Alder': 3, 'Ben Birch': 1, 'Zoë Müller': 0, 'Dan Damson': 1 },
  ],
])('the points after %s', async (name, playersFile, points) => {
  const table = standings((await swiss(name, playersFile)).competition);
  expect(Object.fromEntries(table.map((line) => [line.entrant, line.points]))).toEqual(points);
});

test.each([
  ['result-against-vp.csv', 'It is a win, but the scores are 2 to 18.'],
  ['libreoffice-mistakes.xlsx', 'has turned the result into the date 2026-08-12.'],
])('%s is refused by row', async (name, words) => {
  expect((await swiss(name)).rows.filter(({ action }) => action === 'problem')).toMatchObject([
    { row: 2, detail: expect.stringContaining(words) },
  ]);
});
