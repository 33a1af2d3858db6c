import { capitalised, groupBy } from '@sandtable/battle';
import { nameKey } from '../model/names';
import type { Layout } from './headings';
import type { RowPlan, SheetLine } from './plan';
import { readSheet, type Read, type SheetSource } from './sheet';
import { meaningsOf, type SheetRow } from './sheet-row';

/** A detail that is left out, or whose cell is empty, stays as it is. */
export interface PlayerFacts {
  club?: string;
  side?: string;
  rating?: number;
  division?: number;
  dropped?: boolean;
}

export interface PlayerLine extends SheetLine {
  name: string;
  facts: PlayerFacts;
}

export type KnownPlayer = { name: string } & { [Fact in keyof PlayerFacts]?: PlayerFacts[Fact] | null };

export interface PlayersPlan<Known> {
  rows: RowPlan[];
  added: PlayerLine[];
  changed: { player: Known; facts: PlayerFacts }[];
}

type Fact = keyof PlayerFacts;
type Column = Fact | 'name' | 'first name' | 'last name';

const NAME_HEADINGS = {
  name: 'name playername fullname player entrant participant member names players',
  'first name': 'firstname givenname forename',
  'last name': 'lastname surname familyname',
};

const FACT_HEADINGS: Record<Fact, string> = {
  club: 'club homeclub clubname team teamname',
  side: 'side allegiance faction',
  rating: 'rating startingrating elo glicko',
  division: 'division div',
  dropped: 'dropped withdrawn',
};

const YES_OR_NO = meaningsOf([
  [true, 'yes y true 1 x dropped withdrawn'],
  [false, 'no n false 0'],
]);

const ALL_FACTS = Object.keys(FACT_HEADINGS) as Fact[];

function lineOf(row: SheetRow<Column>): PlayerLine {
  const [whole, first, last] = [row.text('name'), row.text('first name'), row.text('last name')];
  // Beside a column of surnames, "Name" often holds only the first name.
  const name =
    whole.includes(last) && whole !== '' && whole !== last
      ? whole
      : `${first || (whole === last ? '' : whole)} ${last}`.trim();
  if (name === '') row.problems.push('The name is missing.');
  row.checkLength('name', name);
  const facts = {
    club: row.label('club'),
    side: row.label('side'),
    rating: /^unrated$/i.test(row.text('rating'))
      ? undefined
      : row.figure('rating', { least: 0, most: 4000, isLikely: (value) => value >= 10 }),
    division: row.figure('division', { least: 1, most: 100, isWhole: true }, /^div(ision)?\.? ?/i),
    dropped: row.keyword('dropped', YES_OR_NO, 'yes or no'),
  };
  const given = Object.entries(facts).filter(([, value]) => value !== undefined);
  return { row: row.number, name, facts: Object.fromEntries(given), problems: row.problems };
}

/** Reads a list of players with these facts about each. Columns for other facts are passed over. */
export async function readPlayers(
  source: SheetSource,
  facts: readonly Fact[] = ALL_FACTS,
): Promise<Read<PlayerLine>> {
  const headings = {
    ...NAME_HEADINGS,
    ...Object.fromEntries(facts.map((fact) => [fact, FACT_HEADINGS[fact]])),
  };
  const layout: Layout<Column> = {
    headings,
    needs: [['name'], ['first name', 'last name']],
    bareList: 'name',
  };
  const read = await readSheet(source, layout, lineOf);
  const named = read.lines.filter(({ name }) => name !== '');
  for (const [first, ...others] of groupBy(named, ({ name }) => nameKey(name)).values()) {
    for (const other of others) other.problems.push(`Row ${first.row} has the same name.`);
    if (others[0]) first.problems.push(`Row ${others[0].row} has the same name.`);
  }
  return read;
}

function inWords(value: PlayerFacts[Fact] | null): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value ?? 'none');
}

/** What importing would do. Nobody is ever removed. */
export function planPlayers<Known extends KnownPlayer>(
  known: readonly Known[],
  lines: readonly PlayerLine[],
): PlayersPlan<Known> {
  const byName = new Map(known.map((player) => [nameKey(player.name), player]));
  const plan: PlayersPlan<Known> = { rows: [], added: [], changed: [] };
  for (const line of lines) {
    const player = byName.get(nameKey(line.name));
    const before: Omit<KnownPlayer, 'name'> = player ?? { dropped: false };
    const news = ALL_FACTS.filter(
      (fact) => line.facts[fact] !== undefined && line.facts[fact] !== before[fact],
    );
    const facts: PlayerFacts = Object.fromEntries(news.map((fact) => [fact, line.facts[fact]]));
    const problem = line.problems.join(' ');
    const action = problem ? 'problem' : !player ? 'add' : news.length > 0 ? 'change' : 'none';
    const detail = news.map(
      (fact) => `${capitalised(fact)}: ${player ? `${inWords(player[fact])} → ` : ''}${inWords(facts[fact])}`,
    );
    plan.rows.push({
      row: line.row,
      action,
      subject: line.name.slice(0, 100),
      detail: problem || detail.join(' · '),
    });
    if (action === 'add') plan.added.push(line);
    if (action === 'change' && player) plan.changed.push({ player, facts });
  }
  return plan;
}
