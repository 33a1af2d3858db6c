import type { BattleView } from '@sandtable/battle';
import type { ReactNode } from 'react';
import type { Details } from '../details';
import type { Reader } from '../feed/feed';
import { Rematch } from '../rematch';
import type { ReviewProps } from '../replay/review-props';
import { ExportButton } from '../sharing/export-button';
import { RemoveButton } from './creator-actions';
import { Ending, HowToCheck } from './ending';
import { FromFile } from './findings-view';

interface StoredEndingProps {
  details: Details;
  latest: BattleView;
  review: ReviewProps;
  reader: Reader;
}

/** The result of a battle that this server keeps. */
export function StoredEnding({ details, latest, review, reader }: StoredEndingProps): ReactNode {
  const { verification: findings } = details;
  const proof = findings ? (
    <FromFile findings={findings} hash={latest.hash} />
  ) : (
    <HowToCheck hash={latest.hash} />
  );
  return (
    <Ending {...{ latest, review, proof }}>
      <Rematch details={details} />
      <ExportButton reader={reader} />
      {details.canRemove && <RemoveButton battle={details.id} isOver />}
    </Ending>
  );
}
