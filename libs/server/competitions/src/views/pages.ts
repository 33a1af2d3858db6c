// A competition's long lists, a page at a time. Views are made only of the rows on the page.
import { groupBy } from '@sandtable/battle';
import { isOpen, playersOf, type Standing } from '@sandtable/competition';
import { sideOf } from '../model/game-sides';
import type { GameRecord } from '../model/loaded-competition';
import type { MatchRow } from '../model/teams.entities';
import type { ViewContext } from './competition-views';
import { gameViewOf } from './game-view';
import type { EntrantPage, EntrantWindow, GamePage, GameWindow, NamePage } from './pages.shapes';
import type { NameWindow, Page, StandingsPage, Window } from './pages.shapes';
import { matchViewOf, teamViewOf } from './team-view';

const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** Without case or accents, so that "zoe" finds Zoë. */
function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** Whether some terms hold what is searched for. A number must match whole. */
function finderOf({ search }: Window): (...terms: (string | number | null | undefined)[]) => boolean {
  const wanted = plain(search);
  return (...terms) =>
    wanted === '' ||
    terms.some((term) => (typeof term === 'string' ? plain(term).includes(wanted) : term === Number(wanted)));
}

function pageOf<Row>(rows: Row[], { offset: asked, first }: Window): [Page, Row[]] {
  const total = rows.length;
  const offset = asked < total ? asked : Math.max(0, total - 1 - ((total - 1) % (first || 1)));
  return [{ total, offset }, rows.slice(offset, offset + first)];
}

export function entrantPageOf({ competition, entrantView }: ViewContext, window: EntrantWindow): EntrantPage {
  const [finds, { only }] = [finderOf(window), window];
  const found = competition.entrants.filter(
    ({ name, club, dropped, checkedIn }) =>
      !(only && dropped) && !(only === 'absent' && checkedIn) && finds(name, club),
  );
  const [page, rows] = pageOf(found, window);
  return { ...page, entrants: rows.map(({ id }) => entrantView(id)) };
}

export function standingRowsOf({ entrantView }: ViewContext, lines: Standing[]): StandingsPage['lines'] {
  return lines.map((line) => ({ ...line, entrant: entrantView(line.entrant) }));
}

export function standingsPageOf(context: ViewContext, standings: Standing[], window: Window): StandingsPage {
  const finds = finderOf(window);
  const found = standings.filter(({ entrant }) => finds(context.competition.entrant(entrant).name));
  const [page, lines] = pageOf(found, window);
  return { ...page, lines: standingRowsOf(context, lines) };
}

export function namePageOf(context: ViewContext, window: NameWindow): NamePage {
  const { competition, entrantView } = context;
  const games = competition.once('latest games', () => {
    const latest = competition.games.filter(({ round }) => round === competition.record.currentRound);
    return new Map(latest.flatMap((game) => playersOf(game).map((id) => [id, game] as const)));
  });
  const finds = finderOf(window);
  const found = competition
    .once('by name', () => competition.entrants.toSorted((a, b) => compareNames(a.name, b.name)))
    .filter(({ id, name, dropped }) => (window.paired ? games.has(id) : !dropped) && finds(name));
  const [page, rows] = pageOf(found, window);
  const lines = rows.map(({ id }) => {
    const game = games.get(id);
    return { entrant: entrantView(id), game: game ? gameViewOf(context, game) : null };
  });
  return { ...page, lines };
}

function inHallOrder(one: GameRecord | MatchRow, other: GameRecord | MatchRow): number {
  const place = ({ table, second }: typeof one): number => (second ? (table ?? 0) : Number.MAX_SAFE_INTEGER);
  return other.round - one.round || place(one) - place(other);
}

/** `standings` is called only for a draft. */
export async function gamePageOf(
  context: ViewContext,
  standings: () => Promise<Standing[]>,
  window: GameWindow,
): Promise<GamePage> {
  const { competition, viewer, entrantView } = context;
  const { round, entrant, only } = window;
  const lastSeen = viewer.isOrganiser ? Infinity : competition.record.currentRound;
  const isShown = (row: { round: number }): boolean =>
    row.round <= lastSeen && row.round === (round ?? row.round);
  const isWanted = (game: GameRecord): boolean =>
    isShown(game) &&
    (!entrant || sideOf(game, entrant) !== undefined) &&
    (!only || (isOpen(game) && (only === 'open' || game.disputeNote !== null)));
  const finds = finderOf(window);
  const isFound = (game: GameRecord): boolean =>
    !window.search || finds(game.table, ...playersOf(game).map((id) => competition.entrant(id).name));
  const views = (games: GameRecord[]): GamePage['games'] => games.map((game) => gameViewOf(context, game));
  const none = { matches: [], unpaired: [], unpairedTeams: [], standings: [] };
  const draft = viewer.isOrganiser && competition.draft?.number === round ? competition.draft : undefined;
  const paired = new Set(draft ? competition.modelOf(draft).games.flatMap(playersOf) : []);

  if (competition.teamRules && round !== undefined) {
    const boards = groupBy(competition.games.filter(isShown), (game) => competition.pairingNumberOf(game));
    const found = competition.matches
      .filter(isShown)
      .sort(inHallOrder)
      .flatMap((match) => {
        const all = boards.get(match.number) ?? [];
        const isNamed = finds(competition.team(match.first)?.name, competition.team(match.second)?.name);
        const games = all.filter((game) => isWanted(game) && (isNamed || isFound(game)));
        const isListed = games.length > 0 || (isNamed && !entrant && (!only || !!match.choices));
        return isListed ? [{ match, all, games }] : [];
      });
    const [page, rows] = pageOf(found, window);
    const matches = rows.map(({ match, all }) => matchViewOf(context, match, all));
    const unpairedTeams = (draft ? competition.teams : [])
      .filter(({ id, dropped, members }) => !dropped && members.length > 0 && !paired.has(id))
      .map((team) => teamViewOf(context, team));
    return { ...page, ...none, matches, unpairedTeams, games: views(rows.flatMap(({ games }) => games)) };
  }

  const found = competition.games.filter((game) => isWanted(game) && isFound(game));
  const [page, games] = pageOf(found.sort(inHallOrder), window);
  if (!draft) return { ...page, ...none, games: views(games) };
  const unpaired = competition.entrants
    .filter(({ id, dropped }) => !dropped && !paired.has(id))
    .map(({ id }) => id);
  const players = new Set([...games.flatMap(playersOf), ...unpaired]);
  const lines = (await standings()).filter((line) => players.has(line.entrant));
  return {
    ...page,
    ...none,
    games: views(games),
    unpaired: unpaired.map(entrantView),
    standings: standingRowsOf(context, lines),
  };
}
