import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { ActionButton, ButtonLink, Choices, ConfirmButton, Hint, Notice, Row, timeInWords } from '../../ui';
import { GameCard } from './card';
import { ReportFriendly, type Friendly, type FriendlyResult } from './operations';
import { gameInWords, isDisputed, resultChoices, resultInWords } from './words';

interface ClubNightProps {
  friendly: Friendly;
  now: number;
  onChange(): void;
}

/** A game that the reader has agreed to play at a real table, until it has its result. */
export function ClubNightCard({ friendly, now, onChange }: ClubNightProps): ReactNode {
  const { id, first, second, club, clubNight, battleId, standsAt, standsAs, rated } = friendly;
  const [own, other] = first.mine ? [first, second] : [second, first];
  const [chosen, setChosen] = useState<FriendlyResult | ''>(own.says ?? '');
  const report = (result: FriendlyResult): Promise<void> =>
    succeed(ReportFriendly, { id, input: { result } }).then(onChange);
  const theirs = other.says;
  return (
    <GameCard
      title={`You and ${other.name}`}
      rated={rated}
      terms={[
        ['Club night', clubNight && `${timeInWords(clubNight.startsAt)}, at ${clubNight.place}`],
        ['Game', gameInWords(friendly)],
        ['Your side', own.side],
        ['Club', club.name],
        ['You report', own.says && resultInWords(friendly, own.says)],
        ['They report', theirs && resultInWords(friendly, theirs)],
      ]}
    >
      {isDisputed(friendly) && (
        <Notice tone="warning">
          Your reports differ.{' '}
          {standsAt && standsAs
            ? `Unless one of you changes, or the club gets an organiser who did not play, the result on ${timeInWords(standsAt)} will be “${resultInWords(friendly, standsAs)}”.`
            : 'One of you can change, or an organiser can rule.'}
        </Notice>
      )}
      {standsAt && !isDisputed(friendly) && (
        <Hint>
          Unless {theirs ? 'you answer' : 'they answer'}, that stands on {timeInWords(standsAt)}.
        </Hint>
      )}
      <Row>
        {theirs && (
          <ActionButton tone="primary" icon="check" action={() => report(theirs)}>
            Confirm their report
          </ActionButton>
        )}
        {battleId && !theirs && (
          <ButtonLink icon="play" href={`/battles/${battleId}`}>
            Open the battle
          </ButtonLink>
        )}
        <ConfirmButton
          button={{ children: own.says ? 'Change my report' : theirs ? 'Dispute it' : 'Report the result' }}
          title={`Your game with ${other.name}`}
          confirm="Report"
          whyNot={!chosen && 'Choose the result first.'}
          onConfirm={async () => chosen && report(chosen)}
        >
          <Choices<FriendlyResult | ''>
            label="Result"
            options={resultChoices(friendly)}
            value={chosen}
            onChange={setChosen}
          />
          <Hint>
            {theirs
              ? 'It counts once you have both said the same.'
              : 'It counts once they confirm it, or if they leave it unanswered for 3 days after the night.'}
          </Hint>
        </ConfirmButton>
        {clubNight && clubNight.startsAt > now && !own.says && !theirs && (
          <ConfirmButton
            button={{ tone: 'quiet', children: 'Call it off' }}
            title={`Call off your game with ${other.name}?`}
            confirm="Call it off"
            danger
            onConfirm={() => report('notPlayed')}
          >
            <p>They will be told. If you have begun to play, they must agree.</p>
          </ConfirmButton>
        )}
      </Row>
    </GameCard>
  );
}
