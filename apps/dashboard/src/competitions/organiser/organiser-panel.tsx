import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Card } from '../../ui';
import type { CompetitionProps } from '../data/competition';
import { BetweenRounds, Finished, LadderStep } from './closing-steps';
import { milestonesOf } from './milestones';
import { DraftStep, OpeningStep } from './opening-steps';
import styles from './organiser.module.css';
import { PlayingStep } from './playing-step';
import { Ties } from './ties';

function CurrentStep({ competition }: CompetitionProps): ReactNode {
  const { status, format, rounds } = competition;
  const latest = rounds.at(-1);
  const unfinished = rounds.findLast(({ unreported }) => unreported > 0);
  if (status === 'finished') return <Finished competition={competition} />;
  if (traitsOf(format).hasChallenges && status !== 'draft') return <LadderStep competition={competition} />;
  if (!latest) return <OpeningStep competition={competition} />;
  if (latest.status === 'draft') return <DraftStep competition={competition} round={latest} />;
  if (unfinished) return <PlayingStep competition={competition} round={unfinished} />;
  return <BetweenRounds competition={competition} round={latest} />;
}

/** Says where the competition has got to, and offers the one thing to press next. */
export function OrganiserPanel({ competition }: CompetitionProps): ReactNode {
  const { names, reached } = milestonesOf(competition);
  return (
    <Card aria-label="Organiser’s desk" className={styles.panel}>
      <ol className={styles.milestones} aria-label="Progress">
        {names.map((name, index) => (
          <li key={index} aria-current={index === reached ? 'step' : undefined} data-passed={index < reached}>
            {name}
          </li>
        ))}
      </ol>

      <Ties competition={competition} />
      <CurrentStep competition={competition} />
    </Card>
  );
}
