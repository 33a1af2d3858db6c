import { isPlayed, type BracketMatch, type Result } from '@sandtable/competition';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { classes, Icon } from '../../ui';
import { GameSideMark } from '../game-sides';
import { figure } from '../words';
import { treesOf, type Tree } from './bracket-trees';
import styles from './bracket.module.css';
import { tablesInWords } from '../teams/words';
import { namesIn, type Details, type WithProps } from '../data/details';

const NOTES: Partial<Record<NonNullable<BracketMatch['decidedBy']>, string>> = {
  victoryPoints: 'Won on victory points',
  seed: 'Won as the higher seed',
  forfeit: 'Won by forfeit',
};

type End = 'upper' | 'lower';
type KnockoutRound = Details['knockoutRounds'][number];

/** A game between players, or a match between teams. */
interface Pairing extends Pick<KnockoutRound['games'][number], 'number' | 'battle'> {
  first: { id: string };
  second: object | null;
  result: Result | null;
  where: string | false;
}

function pairingsOf({ games, matches }: KnockoutRound): Pairing[] {
  return matches.length > 0
    ? matches.map((match) => ({ ...match, battle: null, where: tablesInWords(match) }))
    : games.map((game) => ({ ...game, where: game.table !== null && `Table ${game.table}` }));
}

interface MatchProps {
  match: BracketMatch;
  game: Pairing | undefined;
  names: Map<string, string>;
  /** Every match of the bracket, by its round and number. */
  matches: Map<string, BracketMatch>;
}

/** What stands in the place of a player who is not known, or who never comes. */
function placeholder({ match, matches, names }: MatchProps, end: End): string {
  const from = match[`${end}From`];
  const source = from && matches.get(`${from.round}/${from.game}`);
  if (!source || source.decidedBy !== null) return 'Bye';
  if (from.takes === 'winner' || match.part === 'secondFinal') return 'To be decided';
  return source.upper && source.lower
    ? `Loser of ${names.get(source.upper.entrant)} v ${names.get(source.lower.entrant)}`
    : `Loser from ${source.name.toLowerCase()}`;
}

function Line({ end, ...props }: MatchProps & { end: End }): ReactNode {
  const { match, game, names } = props;
  const { winner, decidedBy, [end]: place } = match;
  const won = place !== null && place.entrant === winner;
  const result = game?.result;
  const side = game?.first.id === place?.entrant ? 'first' : 'second';
  const isScored =
    result &&
    isPlayed(result.outcome) &&
    (result.firstVictoryPoints !== 0 || result.secondVictoryPoints !== 0);
  const score = isScored && result[`${side}VictoryPoints`];
  return (
    <div className={classes(styles.line, won ? styles.won : (decidedBy !== null || !place) && styles.out)}>
      <small>{place?.seed}</small>
      {place && game?.second && <GameSideMark side={side} />}
      <span>
        {place ? names.get(place.entrant) : placeholder(props, end)}
        {won && <span className="visually-hidden"> won</span>}
      </span>
      {typeof score === 'number' && <b>{figure(score)}</b>}
    </div>
  );
}

function Match(props: MatchProps): ReactNode {
  const { match, game } = props;
  const toCome = match.part === 'secondFinal' && !match.upper ? 'If needed' : game?.where;
  const note = match.decidedBy ? NOTES[match.decidedBy] : toCome;
  const lines = (
    <>
      <Line {...props} end="upper" />
      <Line {...props} end="lower" />
      {note && <p className={styles.note}>{note}</p>}
    </>
  );
  if (!game?.battle || game.battle.phase === 'seating') return <div className={styles.match}>{lines}</div>;
  return (
    <Link href={game.battle.link.path} prefetch={false} className={styles.match} title="Open the battle">
      {lines}
    </Link>
  );
}

function Champion({ name }: { name: string | undefined }): ReactNode {
  return (
    <section className={styles.round} aria-label="Champion">
      <h3>Champion</h3>
      <ol>
        <li>
          <div
            className={classes(styles.match, styles.line, styles.champion, name ? styles.won : styles.out)}
          >
            <Icon name="trophy" />
            <span>{name ?? 'To be decided'}</span>
          </div>
        </li>
      </ol>
    </section>
  );
}

const LABELS: Record<Tree['kind'], string> = {
  main: 'Bracket',
  losers: 'Losers’ bracket',
  thirdPlace: 'Third-place game',
};

export const BRACKET_DETAILS = ['bracket', 'knockoutRounds', 'names'] as const;
export type BracketDetail = (typeof BRACKET_DETAILS)[number];

/** The knockout as trees, or just the given ones. A match that has a battle leads to it. */
export function Bracket({
  competition,
  trees = treesOf(competition.bracket),
}: WithProps<BracketDetail> & { trees?: Tree[] }): ReactNode {
  const { bracket } = competition;
  const names = namesIn(competition);
  const games = new Map(
    competition.knockoutRounds.flatMap((round) =>
      pairingsOf(round).map((game) => [`${round.number}/${game.number}`, game]),
    ),
  );
  const all = new Map(
    bracket.flatMap(({ round, matches }) => matches.map((match) => [`${round}/${match.game}`, match])),
  );
  const final = bracket.at(-1);
  return trees.map(({ kind, columns }) => (
    <div
      key={kind}
      className={styles.bracket}
      data-kind={kind}
      role="group"
      aria-label={LABELS[kind]}
      tabIndex={0}
    >
      {columns.map(({ round, name, matches }, at) => (
        <section
          key={round}
          className={classes(
            styles.round,
            columns[at + 1]?.matches.length === matches.length / 2 && styles.joining,
          )}
          aria-label={name}
        >
          <h3>{name}</h3>
          <ol>
            {matches.map((match) => (
              <li key={match.game}>
                <Match match={match} game={games.get(`${round}/${match.game}`)} names={names} matches={all} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      {kind === 'main' && columns.at(-1)?.round === final?.round && (
        <Champion name={names.get(final?.matches[0]?.winner ?? '')} />
      )}
    </div>
  ));
}
