import type { Cell } from '@sandtable/competition/sheets';
import { listStateOf, publicArmyOf } from '../../model/list-secrecy';
import type { EntrantRecord, LoadedCompetition } from '../../model/loaded-competition';
import { peopleOf } from '../../model/pairs';
import { armyViewOf } from '../../views/army-view';
import { tableOf, timeInUtc, yesOrNo, type Column, type Reading } from './table';

const hasDivisions = ({ entrants }: LoadedCompetition): boolean =>
  entrants.some(({ division }) => division > 1);

/** Where the event has them. A faction is there only once everybody may know it, since a file gets passed on. */
export function factionAndTeam<Item>(
  { record, entrants, teams, teamRules }: LoadedCompetition,
  idOf: (item: Item) => string | null,
  whose = '',
): (Column<Item> | false)[] {
  const lists = listStateOf(record);
  const factions = new Map(entrants.map((each) => [each.id, publicArmyOf(lists, each).faction]));
  const teamNames = new Map(teams.flatMap(({ name, members }) => members.map((id) => [id, name])));
  return [
    lists.showsFactions && [whose ? `${whose} faction` : 'Faction', (item) => factions.get(idOf(item) ?? '')],
    teamRules !== null && [whose ? `${whose} team` : 'Team', (item) => teamNames.get(idOf(item) ?? '')],
  ];
}

export function entrantsTable({ competition, viewer }: Reading): Cell[][] {
  const { entrants, record } = competition;
  return tableOf(entrants, [
    ['Name', (entrant) => peopleOf(entrant)[0].name],
    ['Club', ({ club }) => club],
    ['Side', ({ side }) => side],
    ['Rating', ({ rating }) => rating],
    hasDivisions(competition) && ['Division', ({ division }) => division],
    ['Dropped', ({ dropped }) => yesOrNo(dropped)],
    ...factionAndTeam<EntrantRecord>(competition, ({ id }) => id),
    !!record.arrangements.doubles && ['Partner', ({ partner }) => partner?.name],
    viewer.isOrganiser &&
      entrants.some(({ paidAt }) => paidAt) && ['Paid', ({ paidAt }) => yesOrNo(!!paidAt)],
  ]);
}

export function waitingListTable({ competition: { waiting } }: Reading): Cell[][] {
  return tableOf(
    waiting.map(({ name }, index) => ({ name, place: index + 1 })),
    [
      ['Place', ({ place }) => place],
      ['Name', ({ name }) => name],
    ],
  );
}

const LIST_STATES = { submitted: 'to check', approved: 'approved', returned: 'returned' };

/** It has no rows for a reader from whom the lists are still secret. */
export function armyListsTable({ competition: { record, entrants }, viewer }: Reading): Cell[][] {
  const lists = listStateOf(record);
  const shown = viewer.isOrganiser || lists.showsLists ? entrants : [];
  const asksForLists = lists.rules.ask === 'lists';
  return tableOf(
    shown.map((entrant) => ({ name: entrant.name, army: armyViewOf(lists, viewer, entrant) })),
    [
      ['Name', ({ name }) => name],
      ['Faction', ({ army }) => army?.faction],
      asksForLists && ['List points', ({ army }) => army?.points],
      asksForLists && ['List', ({ army }) => (army?.form ? LIST_STATES[army.status] : 'missing')],
      asksForLists && ['Handed in (UTC)', ({ army }) => army?.form && timeInUtc(army.givenAt)],
    ],
  );
}
