import { armourBattles } from '@sandtable/armour-battles';
import { orderInput } from '@sandtable/game-graphql';
import { ME, type Client } from '@sandtable/test-kit';
import { gameDocuments } from '../../../../apps/dashboard/src/api/game-documents';
import { change, field, gql, rest, type Call } from './calls';
import type { Sample } from './sample-club';

/** A `screen` is what a reader waits for, and should not grow. `whole` is all of something. `bulk` is that, and is timed once. */
export type Extent = 'screen' | 'whole' | 'bulk';

export type Feature = [name: string, extent: Extent, ...calls: Call[]];

/** `page` opens a page of the dashboard, and waits until it shows this text. */
export async function featuresOf(
  sample: Sample,
  owner: Client,
  page: (path: string, text: string) => Call,
): Promise<Feature[]> {
  const { club, player, game, ranking, swiss, finished, toPair, open, closed, live, attack } = sample;
  const ruleset = armourBattles.id;
  const [ofClub, ofEvent, ofBattle] = [`/clubs/${club}`, `/competitions/${swiss}`, `/battles/${closed}`];
  const tab = (id: string, name: string, text = 'Sample Player'): Call =>
    page(`/competitions/${id}?tab=${name}`, text);
  const clubTab = (name: string, text = 'Sample Player'): Call => page(`${ofClub}?tab=${name}`, text);
  const outline = (id: string): Call => gql('CompetitionOutline', { id });
  const lists = (id: string, ...names: string[]): Call =>
    gql('CompetitionDetails', { id, ...Object.fromEntries(names.map((name) => [name, true])) });
  const battles = (filter: string): Call =>
    field(
      `clubBattles(club: "${club}", ${filter})`,
      '... on BattleConnection { edges { node { id phase seats { name } } } }',
    );
  const onBattle = (id: string, selection: string): Call =>
    field(`battle(id: "${id}")`, `... on Battle { ${selection} }`);
  const textOf = async (path: string): Promise<string> => (await owner.rest(path)).text;
  const [file, results, entrants, roster] = await Promise.all(
    [
      `${ofBattle}/file`,
      `${ofEvent}/tables/results`,
      `${ofEvent}/tables/entrants`,
      `${ofClub}/tables/roster`,
    ].map(textOf),
  );
  const { me } = await owner.ask(`{ competition(id: "${swiss}") { ... on Competition { me { id } } } }`);
  const documents = gameDocuments(armourBattles);
  const round = `competition: "${toPair}", round: 3`;
  const withdraw: Call = {
    by: 'GraphQL',
    isStep: true,
    async send(client) {
      const { me } = await client.ask(`{ competition(id: "${open}") { ... on Competition { me { id } } } }`);
      return change(`dropEntrant(competition: "${open}", entrant: "${me.id}")`).send(client);
    },
  };

  // prettier-ignore
  return [
    ['Home', 'screen', gql('WhatsOn', { first: 6 }), rest('/coming-competitions'), page('/', 'Sample Event')],
    ['My games', 'whole', gql('MyGames'), rest('/my-games'), page('/my-games', 'Sample Event')],
    ['My record', 'whole', gql('MyRecord'), rest('/my-record'), page('/my-record', 'Sample Player')],
    ['My battles', 'screen', gql('MyBattles'), rest('/battles')],
    ['My scenarios', 'whole', gql('MyScenarios'), rest('/saved-scenarios')],
    ['Inbox', 'screen', gql('MyNotifications'), page('/inbox', 'Sample Event')],
    ['My challenges', 'whole', gql('MyChallenges'), rest('/my-challenges')],
    ['Club', 'screen', gql('OneClub', { id: club }), rest(ofClub)],
    ['Competitions', 'screen', gql('Competitions', { club }), rest(`/competitions?club=${club}`), clubTab('competitions', 'Sample Event')],
    ['Members', 'whole', gql('ClubMembers', { club }), rest(`${ofClub}/members`), clubTab('members')],
    ['Roster, searched', 'screen', gql('ClubRoster', { club, search: 'Player' }), rest(`${ofClub}/players?search=Player`), clubTab('roster')],
    ['Audit trail', 'screen', gql('ClubAudit', { club }), rest(`${ofClub}/audit`)],
    ["An event's audit trail", 'screen', gql('ClubAudit', { club, subject: finished })],
    ["The club's board", 'whole', gql('ClubChallenges', { club }), rest(`${ofClub}/challenges`), clubTab('board')],
    ['Friendlies', 'screen', gql('Friendlies', { club })],
    ['Ratings', 'screen', gql('Ratings', { club, ruleset }), rest(`${ofClub}/ratings?ruleset=${ruleset}`), clubTab('ratings')],
    ['Win rates', 'screen', gql('ClubWinRates', { club, ruleset }), rest(`${ofClub}/win-rates?ruleset=${ruleset}`)],
    ["Factions' win rates", 'screen', gql('ClubFactionRates', { club, ruleset: game }), rest(`${ofClub}/faction-win-rates?ruleset=${game}`)],
    ["A player's record", 'whole', gql('PlayerRecord', { player }), rest(`/players/${player}/record`), page(`/players/${player}`, 'Sample Event')],
    ["A player's games", 'screen', gql('PlayerHistory', { player }), rest(`/players/${player}/games`)],
    ['Season ranking', 'whole', gql('OneRanking', { id: ranking }), rest(`/rankings/${ranking}/table`), page(`/rankings/${ranking}`, 'Sample Player')],
    ["The club's battles", 'screen', gql('BattlesOfClub', { club }), rest(`${ofClub}/battles`), clubTab('battles')],
    ['Battles under way', 'screen', battles('phase: playing'), rest('/live-battles')],
    ["A player's battles", 'screen', battles(`player: "${player}"`), rest(`${ofClub}/battles?player=${player}&ruleset=${ruleset}`)],
    ['Battles changed since', 'screen', battles(`since: ${Date.now()}`), rest(`${ofClub}/battles?since=${Date.now()}`)],
    ['A Swiss', 'screen', outline(swiss), tab(swiss, 'pairings')],
    ['A team event', 'screen', outline(sample.teams), tab(sample.teams, 'pairings', 'Sample Team')],
    ['Doubles', 'screen', outline(sample.doubles), tab(sample.doubles, 'pairings')],
    ['A league', 'screen', outline(sample.league)],
    ['A ladder', 'screen', outline(sample.ladder), tab(sample.ladder, 'standings')],
    ['A knockout', 'screen', outline(sample.doubleElimination)],
    ['My table', 'screen', gql('MyTable', { id: swiss }), page(`${ofEvent}/me`, 'Table')],
    ['Standings', 'screen', gql('StandingsPage', { id: swiss, first: 25 }), tab(swiss, 'standings')],
    ['Pairings', 'screen', gql('GamePage', { id: swiss, round: 3, first: 20 })],
    ['Entrants', 'screen', gql('EntrantPage', { id: swiss, first: 25 }), tab(swiss, 'players')],
    ['Event page', 'screen', gql('ReadEventPage', { competition: open }), rest(`${ofEvent}/page`), tab(open, 'about', 'What to bring')],
    ['An army list', 'screen', gql('OneList', { competition: swiss, entrant: me.id }), rest(`${ofEvent}/lists/${me.id}`)],
    ['A whole competition', 'whole', rest(ofEvent)],
    ['All standings', 'whole', lists(swiss, 'standings'), rest(`${ofEvent}/standings`)],
    ['A whole round', 'whole', rest(`${ofEvent}/rounds/3`)],
    ['Fixtures', 'whole', lists(sample.league, 'fixtures', 'names'), tab(sample.league, 'pairings')],
    ['Bracket', 'whole', lists(sample.doubleElimination, 'bracket', 'knockoutRounds', 'names'), tab(sample.doubleElimination, 'bracket')],
    ['Awards', 'whole', lists(finished, 'awards', 'names'), tab(finished, 'awards')],
    ['Scores', 'whole', lists(finished, 'scorecards', 'names'), tab(finished, 'scores')],
    ['Army lists', 'whole', lists(swiss, 'names', 'handedIn'), tab(swiss, 'lists')],
    ['Teams', 'whole', lists(sample.teams, 'names'), tab(sample.teams, 'teams')],
    ['Calendar', 'screen', rest(`/competitions/${sample.league}/calendar.ics`)],
    ['Entering', 'screen', change(`enterCompetition(competition: "${open}")`)],
    ['Withdrawing', 'screen', withdraw],
    ['Pairing a round', 'whole', change(`pairRound(${round})`)],
    ['Publishing it', 'whole', change(`publishRound(${round})`)],
    ['Taking it back', 'whole', change(`discardRound(${round}, reason: "Sample")`)],
    ['Results out', 'whole', gql('ExportCompetitionTable', { id: swiss, table: 'results' }), rest(`${ofEvent}/tables/results`)],
    ['Standings out', 'whole', rest(`${ofEvent}/tables/standings`)],
    ['Ratings out', 'whole', gql('ExportClubTable', { id: club, table: 'ratings' }), rest(`${ofClub}/tables/ratings`)],
    ['Results in, previewed', 'whole', rest(`${ofEvent}/results/imports?preview=true`, results)],
    ['Entrants in', 'whole', rest(`${ofEvent}/entrants/imports`, entrants)],
    ['Roster in', 'whole', rest(`${ofClub}/roster/imports`, roster)],
    ['A battle', 'screen', gql('BattleDetails', { id: live }), rest(`/battles/${live}`), page(`/battles/${live}`, 'Turn')],
    ['Its players', 'screen', onBattle(live, 'players { name } competition { name }'), rest(`/battles/${live}/players`)],
    ['Its state', 'screen', gql(documents.state, { id: live }), rest(`/battles/${live}/state`)],
    ['Its entries', 'screen', gql(documents.timeline, { id: closed, first: 50 }), rest(`${ofBattle}/timeline?first=50`)],
    ['Candidates', 'screen', onBattle(live, 'candidates { choices { orders } }'), rest(`/battles/${live}/candidates`)],
    ['Odds', 'screen', gql(`query ($order: OrderInput!) { battle(id: "${live}") { ... on Battle { odds(order: $order) { summary } } } }`, { order: orderInput(armourBattles, attack) }), rest(`/battles/${live}/odds`, { order: attack })],
    ['Winning chances', 'screen', gql('ChancesAt', { id: closed, at: 20 }), rest(`${ofBattle}/chances?at=20`)],
    ['Notes', 'whole', gql('BattleNotes', { id: closed }), rest(`${ofBattle}/notes`)],
    ['Review', 'screen', onBattle(closed, 'review { __typename }'), rest(`${ofBattle}/review`)],
    ['Story', 'screen', rest(`${ofBattle}/story`)],
    ['Report', 'screen', gql('BattleReport', { id: closed, format: 'html' }), rest(`${ofBattle}/report?format=html`)],
    ['Fork', 'screen', change(`forkBattle(battle: "${closed}", input: { seq: 20, blue: { holder: me }, red: { holder: me } })`), rest(`${ofBattle}/forks`, { seq: 20, blue: ME, red: ME })],
    ['Battle file out', 'whole', gql('ExportBattle', { id: closed, photos: true }), rest(`${ofBattle}/file`)],
    ['Battle file in', 'whole', gql('mutation ($file: String!) { importBattle(file: $file) { __typename } }', { file }), rest('/imports', file)],
    ['Personal data', 'whole', gql('ExportMyData'), rest('/me/data')],
    // By now the server has warmed up.
    ['Nothing', 'screen', gql('{ __typename }'), rest('/server'), page('/rules', 'Armour Battles')],
    ['Audit trail out', 'bulk', rest(`${ofClub}/tables/audit`)],
    ["A player's battle files", 'bulk', rest(`${ofClub}/battle-files?player=${player}`)],
    ['Their shots', 'bulk', rest(`${ofClub}/shots?player=${player}`)],
    ['Their losses', 'bulk', rest(`${ofClub}/losses?player=${player}`)],
    ['Club file out', 'bulk', rest(`${ofClub}/file?battles=true`)],
  ];
}
