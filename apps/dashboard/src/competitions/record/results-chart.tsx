import { useState, type PointerEvent, type ReactNode } from 'react';
import { dayInWords } from '../../ui';
import curve from '../players/players.module.css';
import { RESULT_NAMES, type OwnGame } from './operations';
import styles from './record.module.css';

const FORM_GAMES = 10;
const SCORES = { won: 100, drawn: 50, lost: 0 };
const GRID = [0, 25, 50, 75, 100];

/** The share of the points won in the games up to each. */
function formOf(games: OwnGame[]): number[] {
  return games.map((_game, index) => {
    const recent = games.slice(Math.max(0, index + 1 - FORM_GAMES), index + 1);
    return recent.reduce((sum, { result }) => sum + SCORES[result], 0) / recent.length;
  });
}

/** Form and accuracy, game by game, the earliest first. Point at it, or use the arrow keys. */
export function ResultsChart({ games }: { games: OwnGame[] }): ReactNode {
  const last = games.length - 1;
  const [picked, setPicked] = useState<number>();
  const index = Math.min(last, picked ?? last);
  const game = games[index];
  if (!game) return null;

  const form = formOf(games);
  const x = (place: number): number => (100 * (place + 0.5)) / games.length;
  const pick = (place: number): void => setPicked(Math.max(0, Math.min(last, Math.floor(place))));
  function pointAt({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(((clientX - left) / width) * games.length);
  }
  return (
    <figure className={curve.curve}>
      <svg
        role="img"
        aria-label="Your form and accuracy, game by game. The list below has the same games."
        tabIndex={0}
        onPointerMove={pointAt}
        onPointerDown={pointAt}
        onKeyDown={({ key }) => pick(index + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0))}
      >
        <rect
          className={styles.picked}
          x={`${x(index - 0.5)}%`}
          width={`${100 / games.length}%`}
          height="100%"
        />
        {GRID.map((share) => (
          <g key={share}>
            <line x2="100%" y1={`${100 - share}%`} y2={`${100 - share}%`} />
            <text x={-8} y={`${100 - share}%`}>
              {share}%
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
          <polyline points={form.map((share, place) => `${x(place)},${100 - share}`).join(' ')} />
        </svg>
        <circle cx={`${x(index)}%`} cy={`${100 - (form[index] ?? 0)}%`} r={4} />
        {games.map(
          ({ id, accuracy }, place) =>
            accuracy !== null && (
              <circle
                key={id}
                className={styles.accuracy}
                cx={`${x(place)}%`}
                cy={`${100 - accuracy}%`}
                r={4}
              />
            ),
        )}
      </svg>
      <div className={styles.results} aria-hidden>
        {games.map(({ id, result }) => (
          <span key={id} data-result={result} />
        ))}
      </div>
      <figcaption className={styles.caption}>
        <span className={styles.key}>
          <span data-key="form">Score over the last {FORM_GAMES} games</span>
          <span data-key="accuracy">Accuracy</span>
          <span data-key="results">Won above, lost below</span>
        </span>
        <span aria-live="polite">
          <strong>{RESULT_NAMES[game.result]}</strong> against {game.opponent} on {dayInWords(game.at)}
          {game.accuracy !== null && `, accuracy ${Math.round(game.accuracy)}%`}
        </span>
      </figcaption>
    </figure>
  );
}
