import type { ReactNode } from 'react';
import { Icon } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { ordinal } from '../words';
import styles from './podium.module.css';
import { divisionsOf } from './standings-table';
import { finalPlaces } from './final-places';

const MEDALS = 3;
const MOST_SHOWN = 6;

/** The first three, or the winner of each division. It takes its size from the text around it. */
export function Podium({ competition }: CompetitionProps): ReactNode {
  const honoured = divisionsOf(finalPlaces(competition, competition.podium)).flatMap(({ title, lines }) =>
    lines.filter(({ place }) => place <= (title ? 1 : MEDALS)).map((line) => ({ ...line, title })),
  );
  if (honoured.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label="Winners">
      {honoured.slice(0, MOST_SHOWN).map(({ id, place, who, title }) => (
        <li key={id} data-place={place}>
          {place === 1 && <Icon name="trophy" />}
          <div>
            <small>{title ?? ordinal(place)}</small>
            {who}
          </div>
        </li>
      ))}
    </ol>
  );
}
