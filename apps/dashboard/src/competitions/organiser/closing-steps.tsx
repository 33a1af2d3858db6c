import { counted } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import {
  ActionButton,
  ButtonLink,
  ConfirmButton,
  ConfirmDialog,
  DialogButton,
  Hint,
  TextField,
  type ButtonProps,
} from '../../ui';
import { FinishCompetition, ReopenCompetition, StartNextSeason } from '../data/changes';
import type { CompetitionProps, RoundProps } from '../data/competition';
import { addressOf } from '../data/keys';
import { useScope } from '../data/scope';
import { VotingCloses } from '../scoring/show-scores';
import { Warnings } from '../warnings';
import { PairButton } from './pair-button';
import { Disputes } from './playing-step';
import { Step } from './step';

function FinishButton({ competition, tone }: CompetitionProps & Pick<ButtonProps, 'tone'>): ReactNode {
  const { act } = useScope();
  const { nextStep, format, rounds } = competition;
  const early = !nextStep.isComplete && !traitsOf(format).hasChallenges;
  return (
    <ConfirmButton
      button={{
        tone,
        icon: 'trophy',
        whyNot:
          !nextStep.canFinish &&
          (rounds.length > 0 ? 'Every game needs its result first.' : 'Nothing has been played yet.'),
        children: early ? 'Finish early' : 'Finish',
      }}
      title="Finish the competition"
      confirm="Give the final placings"
      onConfirm={() => act(FinishCompetition, {})}
    >
      <p>
        {early && 'Not every planned round has been played. '}The standings become final. You can still
        correct a result, or reopen it.
      </p>
      <VotingCloses competition={competition} />
    </ConfirmButton>
  );
}

export function BetweenRounds({ competition, round }: RoundProps): ReactNode {
  if (competition.nextStep.isComplete) {
    return (
      <Step
        title="Every result is in"
        text="Look over the standings, then finish to give the final placings."
      >
        <FinishButton competition={competition} tone="primary" />
      </Step>
    );
  }
  return (
    <Step
      title={`${round.name} is complete`}
      text={
        competition.plan.autoAdvance
          ? 'The next round is published by itself at this one’s deadline, unless you go on sooner.'
          : `Make any drops${round.stage === 'cut' || traitsOf(competition.format).isKnockout ? '' : ' and late entries'} under Players first, then go on.`
      }
    >
      <PairButton competition={competition} />
      <FinishButton competition={competition} tone="quiet" />
    </Step>
  );
}

export function LadderStep({ competition }: CompetitionProps): ReactNode {
  const { rounds } = competition;
  const open = rounds.filter(({ unreported }) => unreported > 0).length;
  return (
    <Step
      title={`The ladder is open, with ${counted(open, 'challenge')} to play`}
      text="It runs itself: players join, challenge and report. Step in for a dispute, and finish it when the season ends."
      notes={<Disputes competition={competition} />}
    >
      <FinishButton competition={competition} tone="plain" />
    </Step>
  );
}

function NextSeasonDialog({ competition, onClose }: CompetitionProps & { onClose(): void }): ReactNode {
  const { act } = useScope();
  const router = useRouter();
  const [name, setName] = useState(`${competition.name}, next season`.slice(0, 120));
  async function start(): Promise<void> {
    router.push(`/competitions/${(await act(StartNextSeason, { name })).id}`);
  }
  return (
    <ConfirmDialog title="Start the next season" confirm="Create it" onConfirm={start} onClose={onClose}>
      <TextField label="Name" maxLength={120} value={name} onChange={setName} />
      <Hint>It gets these settings and these players, after promotion and relegation.</Hint>
      <Warnings warnings={competition.ties.filter(({ chosen }) => !chosen)} />
    </ConfirmDialog>
  );
}

export function Finished({ competition }: CompetitionProps): ReactNode {
  const { act, id } = useScope();
  return (
    <Step
      title="Finished"
      text="The placings are on each player’s page. A correction still updates them, and the ratings."
    >
      {traitsOf(competition.format).hasPromotion && (
        <DialogButton
          tone="primary"
          dialog={(close) => <NextSeasonDialog competition={competition} onClose={close} />}
        >
          Start the next season
        </DialogButton>
      )}
      <ButtonLink icon="print" href={addressOf(id, 'print', { sheet: 'standings' })}>
        Print the standings
      </ButtonLink>
      <ActionButton tone="quiet" action={() => act(ReopenCompetition, {})}>
        Reopen
      </ActionButton>
    </Step>
  );
}
