import { counted } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, Hint, Loaded, Meter, Row } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { EntrantPage } from '../data/pages';
import { usePart } from '../data/use-part';
import { useNumberedPages } from '../paging';
import { ArmyLink } from '../lists/army-link';
import styles from './event-page.module.css';

const SHOWN_AT_FIRST = 16;
const SHOWN_LATER = 200;

export function WhoIsComing({
  competition: { entrantCount: coming, plan, status },
}: CompetitionProps): ReactNode {
  const [showsAll, showAll] = useState(false);
  const { window, pager } = useNumberedPages('Who is coming', showsAll ? SHOWN_LATER : SHOWN_AT_FIRST);
  const reading = usePart(EntrantPage, { ...window, only: 'active' });
  const places = status === 'open' ? plan.maxEntrants : null;
  return (
    <>
      {places !== null && (
        <Row>
          <Meter value={Math.min(coming, places)} most={places} />
          <strong>{coming < places ? `${counted(places - coming, 'place')} left` : 'Full'}</strong>
          <Hint>
            {coming} of {places} taken
          </Hint>
        </Row>
      )}
      {coming === 0 && <Hint>Nobody has entered yet.</Hint>}
      <Loaded reading={reading} what="the players">
        {({ page }) => (
          <>
            <ul className={styles.coming}>
              {page.entrants.map((entrant) => (
                <li key={entrant.id}>
                  {entrant.name}
                  <ArmyLink entrant={entrant} />
                  <small>{entrant.club}</small>
                </li>
              ))}
            </ul>
            {showsAll && pager(page)}
          </>
        )}
      </Loaded>
      {!showsAll && coming > SHOWN_AT_FIRST && (
        <Button onClick={() => showAll(true)}>Show all {coming}</Button>
      )}
    </>
  );
}
