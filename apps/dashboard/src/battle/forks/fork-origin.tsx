import type { ReactNode } from 'react';
import { graphql } from '../../api/graphql';
import { useRead } from '../../api/use-read';
import { Notice, TextLink } from '../../ui';
import { momentInWords } from '../replay/words';
import type { ReviewProps } from '../replay/review-props';

const ForkParent = graphql(`
  query ForkParent($id: ID!, $key: String) {
    battle(id: $id, key: $key) {
      __typename
      ... on Battle {
        parent {
          battleId
          key
          seq
          moment {
            turn
            label
          }
        }
      }
    }
  }
`);

/** Says that a battle is a fork, and leads to the moment that it came from. */
export function ForkOrigin({ stored, file }: ReviewProps): ReactNode {
  const { data } = useRead(ForkParent, stored ?? { id: '' }, { pause: !stored });
  const parent = data?.battle.__typename === 'Battle' ? data.battle.parent : null;
  if (!parent?.battleId) {
    const isFork = file?.entries[0]?.events.some(({ type }) => type === 'Forked');
    return (
      isFork && (
        <Notice>
          A what-if from another battle. It came from a file, so nothing can vouch for its starting position.
        </Notice>
      )
    );
  }
  const query = new URLSearchParams({ at: String(parent.seq), ...(parent.key && { key: parent.key }) });
  return (
    <Notice>
      A what-if, with fresh dice, from{' '}
      <TextLink href={`/battles/${parent.battleId}?${query.toString()}`}>the original battle</TextLink> at{' '}
      {momentInWords(parent.moment)}. It counts for no competition.
    </Notice>
  );
}
