import { isPlayed, type BracketMatch, type BracketPlace } from '@sandtable/competition';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { classes, Icon } from '../../ui';
import { GameSideMark } from '../game-sides';
import { publishedRounds, type CompetitionProps } from '../data/competition';
import type { Game } from '../data/shapes';
import { figure } from '../words';
import styles from './bracket.module.css';

const NOTES: Partial<Record<NonNullable<BracketMatch['decidedBy']>, string>> = {
  victoryPoints: 'Won on victory points',
  seed: 'Won as the higher seed',
  forfeit: 'Won by forfeit',
};

interface MatchProps {
  match: BracketMatch;
  game: Game | undefined;
  names: Map<string, string>;
}

function Line({
  match: { winner, decidedBy },
  game,
  names,
  place,
}: MatchProps & { place: BracketPlace | null }): ReactNode {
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
        {place ? names.get(place.entrant) : decidedBy === 'bye' ? 'Bye' : 'To be decided'}
        {won && <span className="visually-hidden"> won</span>}
      </span>
      {typeof score === 'number' && <b>{figure(score)}</b>}
    </div>
  );
}

function Match(props: MatchProps): ReactNode {
  const { match, game } = props;
  const note = match.decidedBy ? NOTES[match.decidedBy] : game?.table && `Table ${game.table}`;
  const lines = (
    <>
      <Line {...props} place={match.upper} />
      <Line {...props} place={match.lower} />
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

/** The knockout as a tree, from the column `from` on. A match that has a battle leads to it. */
export function Bracket({ competition, from = 0 }: CompetitionProps & { from?: number }): ReactNode {
  const { bracket, entrants } = competition;
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  const games = new Map(
    publishedRounds(competition).flatMap((round) =>
      round.games.map((game) => [`${round.number}/${game.number}`, game]),
    ),
  );
  const champion = bracket.at(-1)?.matches[0]?.winner;
  return (
    <div className={styles.bracket} role="group" aria-label="Bracket" tabIndex={0}>
      {bracket.slice(from).map(({ round, name, matches }) => (
        <section key={round} className={styles.round} aria-label={name}>
          <h3>{name}</h3>
          <ol>
            {matches.map((match) => (
              <li key={match.game}>
                <Match match={match} game={games.get(`${round}/${match.game}`)} names={names} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      <section className={styles.round} aria-label="Champion">
        <h3>Champion</h3>
        <ol>
          <li>
            <div
              className={classes(
                styles.match,
                styles.line,
                styles.champion,
                champion ? styles.won : styles.out,
              )}
            >
              <Icon name="trophy" />
              <span>{champion ? names.get(champion) : 'To be decided'}</span>
            </div>
          </li>
        </ol>
      </section>
    </div>
  );
}
