import { Fragment, type ReactNode } from 'react';
import { Badge, Card, Row } from '../../ui';
import shared from '../competitions.module.css';
import styles from './challenges.module.css';

interface GameCardProps {
  title: string;
  rated: boolean;
  /** A line with no value is left out. */
  terms: [label: string, value: string | null | false | undefined][];
  children: ReactNode;
}

/** A game that is offered or agreed: who, its terms, and what can be done about it. */
export function GameCard({ title, rated, terms, children }: GameCardProps): ReactNode {
  return (
    <Card className={styles.card} aria-label={title}>
      <Row>
        <h3>{title}</h3>
        <Badge tone={rated ? 'accent' : 'plain'}>{rated ? 'Rated' : 'Not rated'}</Badge>
      </Row>
      <dl className={shared.terms}>
        {terms.map(
          ([label, value]) =>
            value && (
              <Fragment key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </Fragment>
            ),
        )}
      </dl>
      {children}
    </Card>
  );
}
