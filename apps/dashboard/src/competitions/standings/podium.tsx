import type { ReactNode } from 'react';
import { Icon } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { PlayerLink } from '../rounds/players';
import { ordinal } from '../words';
import styles from './podium.module.css';
import { divisionsOf } from './standings-table';

const MEDALS = 3;
const MOST_SHOWN = 6;

/** The first three, or the winner of each division. It takes its size from the text around it. */
export function Podium({ competition: { placings } }: CompetitionProps): ReactNode {
  const honoured = divisionsOf(placings).flatMap(({ title, lines }) =>
    lines.filter(({ place }) => place <= (title ? 1 : MEDALS)).map((line) => ({ ...line, title })),
  );
  if (honoured.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label="Winners">
      {honoured.slice(0, MOST_SHOWN).map(({ place, entrant, title }) => (
        <li key={entrant.id} data-place={place}>
          {place === 1 && <Icon name="trophy" />}
          <div>
            <small>{title ?? ordinal(place)}</small>
            <PlayerLink entrant={entrant} />
          </div>
        </li>
      ))}
    </ol>
  );
}
