import type { ReactNode } from 'react';
import { ActionButton, type ButtonProps } from '../../ui';
import { PairRound } from '../data/changes';
import type { CompetitionProps } from '../data/competition';
import { useScope } from '../data/scope';
import { roundLabel } from './milestones';

export function PairButton({
  competition,
  tone = 'primary',
}: CompetitionProps & Pick<ButtonProps, 'tone'>): ReactNode {
  const { act } = useScope();
  const { round, canPair, obstacle } = competition.nextStep;
  const label = roundLabel(competition, round).toLowerCase();
  return (
    <ActionButton tone={tone} whyNot={!canPair && obstacle} action={() => act(PairRound, { round })}>
      {label.startsWith('top')
        ? `Start the ${label}`
        : `Pair ${/^round \d/.test(label) ? '' : 'the '}${label}`}
    </ActionButton>
  );
}
