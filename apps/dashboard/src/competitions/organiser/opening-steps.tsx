import { listed } from '@sandtable/battle';
import { traitsOf } from '@sandtable/competition';
import type { ReactNode } from 'react';
import { ActionButton, ConfirmButton } from '../../ui';
import {
  DiscardRound,
  DropAbsent,
  OpenCompetition,
  PublishRound,
  RepairRound,
  SetCheckInOpen,
} from '../data/changes';
import type { CompetitionProps, RoundProps } from '../data/competition';
import { useScope } from '../data/scope';
import { Warnings } from '../warnings';
import { entrantsInWords } from '../words';
import { PairButton } from './pair-button';
import { Step } from './step';

function CheckInStep({ competition }: CompetitionProps): ReactNode {
  const { act } = useScope();
  const { absent, entrantCount, warnings } = competition;
  const named =
    absent.total > absent.entrants.length
      ? entrantsInWords(competition, absent.total)
      : listed(absent.entrants.map(({ name }) => name));
  return (
    <Step
      title={`Check-in: ${entrantCount - absent.total} of ${entrantCount} here`}
      text="Players check themselves in with the projector’s QR code, or you tick them off below."
      notes={<Warnings warnings={warnings} />}
    >
      {absent.total > 0 && (
        <ConfirmButton
          button={{ tone: 'primary', children: 'Close check-in and drop the absent' }}
          title="Drop those who are not here"
          confirm={`Drop ${entrantsInWords(competition, absent.total)}`}
          danger
          onConfirm={() => act(DropAbsent, {})}
        >
          <p>Not checked in: {named}. Anybody who turns up later can be added as a late entry.</p>
        </ConfirmButton>
      )}
      <ActionButton
        tone={absent.total > 0 ? 'plain' : 'primary'}
        action={() => act(SetCheckInOpen, { open: false })}
      >
        {absent.total > 0 ? 'Close it and keep everybody' : 'Close check-in'}
      </ActionButton>
    </Step>
  );
}

/** Before the first pairing. */
export function OpeningStep({ competition }: CompetitionProps): ReactNode {
  const { act } = useScope();
  const { status, checkInOpen, entrantCount, absent, warnings } = competition;
  const who = competition.plan.registration === 'anyone' ? 'anyone' : 'members';
  const notes = entrantCount >= 2 && <Warnings warnings={warnings} />;
  if (status === 'draft') {
    return (
      <Step
        title="Announce it when you are ready"
        text={`Only organisers see it so far. Once it is open, ${who} can sign up. You can add players yourself at any time.`}
        notes={notes}
      >
        <ActionButton tone="primary" action={() => act(OpenCompetition, {})}>
          Open sign-up
        </ActionButton>
      </Step>
    );
  }
  if (checkInOpen) return <CheckInStep competition={competition} />;
  return (
    <Step
      title={entrantCount < 2 ? 'Gather the players' : `${entrantsInWords(competition, entrantCount)} are in`}
      text={
        entrantCount < 2
          ? `Add them below, by name or from a spreadsheet, or share this page so that ${who} can sign up.`
          : 'Pair when everybody is in. You will see a draft before the players do.'
      }
      notes={notes}
    >
      <PairButton competition={competition} />
      {!traitsOf(competition.format).hasDeadlines && absent.total > 0 && (
        <ActionButton action={() => act(SetCheckInOpen, { open: true })}>Open check-in</ActionButton>
      )}
    </Step>
  );
}

export function DraftStep({
  competition,
  round: { number: round, name, warnings, obstacle, pairingsRevision: expectedRevision },
}: RoundProps): ReactNode {
  const { act } = useScope();
  // The panel shows a tie above, with the means to settle it.
  const others = warnings.filter(({ kind }) => kind !== 'tie');
  return (
    <Step
      title={`${name}: check the draft`}
      text={`${warnings.length === 0 && !obstacle ? 'Nothing is amiss in it. ' : ''}Players see it only when you publish it.`}
      notes={<Warnings warnings={obstacle ? [{ message: obstacle }, ...others] : others} />}
    >
      <ActionButton
        tone="primary"
        whyNot={obstacle}
        action={() => act(PublishRound, { round, expectedRevision })}
      >
        Publish the pairings
      </ActionButton>
      {(traitsOf(competition.format).scoresByes || round === 1 || obstacle) && (
        <ActionButton action={() => act(RepairRound, { round, expectedRevision })}>Pair again</ActionButton>
      )}
      <ActionButton tone="quiet" action={() => act(DiscardRound, { round, expectedRevision })}>
        Discard the draft
      </ActionButton>
    </Step>
  );
}
