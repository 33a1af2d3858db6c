import { isSecret, isVoted } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { ActionButton, ConfirmButton, Hint, Notice, Row } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { useScope } from '../data/scope';
import { ShowScores } from '../data/scoring';
import { useScoring } from '../data/scoring-context';
import { entrantsInWords } from '../words';

/** Said before anything that shows the totals. */
export function VotingCloses({
  competition: {
    votingOpen,
    counts: { voters },
    entrantCount,
    doubles,
  },
}: CompetitionProps): ReactNode {
  if (!useScoring().eventScores.some(isVoted) || !votingOpen) return null;
  return (
    <Notice tone="warning">
      This closes the voting{voters > 0 && ' for good, since a later vote would show in the totals'}. {voters}{' '}
      of {entrantsInWords({ doubles }, entrantCount)} have voted or given a mark.
    </Notice>
  );
}

/** Tells an organiser who can see the secret scores and the awards, and lets them change that. */
export function ShowScoresControl({ competition }: CompetitionProps): ReactNode {
  const { act } = useScope();
  const { eventScores, awards } = useScoring();
  const { canOrganise, scoresShown, status } = competition;
  if (!canOrganise || status === 'finished' || (awards.length === 0 && !eventScores.some(isSecret)))
    return null;
  return (
    <Row gap={3}>
      {scoresShown ? (
        <ActionButton action={() => act(ShowScores, { shown: false })}>Hide them again</ActionButton>
      ) : (
        <ConfirmButton
          button={{ icon: 'eye', children: 'Show the scores and awards' }}
          title="Show the scores and awards"
          confirm="Show them"
          onConfirm={() => act(ShowScores, { shown: true })}
        >
          <p>
            Everybody will see the totals and the awards, here and on the projector. Who gave which vote stays
            secret.
          </p>
          <VotingCloses competition={competition} />
        </ConfirmButton>
      )}
      <Hint>
        {scoresShown
          ? 'Everybody can see the totals and the awards.'
          : 'Only organisers can see them, until you show them or finish.'}
      </Hint>
    </Row>
  );
}
