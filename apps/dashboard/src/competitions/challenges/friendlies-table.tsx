import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { useRead } from '../../api/use-read';
import {
  Badge,
  ButtonLink,
  Choices,
  ConfirmButton,
  DataTable,
  dayInWords,
  Hint,
  itemsOf,
  Loaded,
  Row,
  Section,
  TextField,
  usePages,
} from '../../ui';
import { Friendlies, RuleOnFriendly, type Friendly, type FriendlyResult } from './operations';
import { gameInWords, isDisputed, resultChoices, resultInWords } from './words';

function RuleButton({ friendly, onChange }: { friendly: Friendly; onChange(): void }): ReactNode {
  const { id, first, second } = friendly;
  const [result, setResult] = useState<FriendlyResult>(friendly.result ?? 'notPlayed');
  const [reason, setReason] = useState('');
  return (
    <ConfirmButton
      button={{ size: 'small', children: friendly.result ? 'Correct' : 'Rule' }}
      title={`${first.name} and ${second.name}`}
      confirm="Save the result"
      onConfirm={() => succeed(RuleOnFriendly, { id, input: { result, reason } }).then(onChange)}
    >
      {[first, second].map(
        ({ name, says }) =>
          says && (
            <Hint key={name}>
              {name} reported: {resultInWords(friendly, says)}.
            </Hint>
          ),
      )}
      <Choices label="Result" options={resultChoices(friendly)} value={result} onChange={setResult} />
      <TextField
        label="Reason"
        hint="For the audit trail."
        maxLength={500}
        value={reason}
        onChange={setReason}
      />
    </ConfirmButton>
  );
}

function stateOf(friendly: Friendly): ReactNode {
  const { result, first, second, clubNight } = friendly;
  if (result) return resultInWords(friendly, result);
  if (isDisputed(friendly)) return <Badge tone="warning">Disputed</Badge>;
  if (first.says ?? second.says) return 'To be confirmed';
  return clubNight ? 'To be played' : 'Under way';
}

function dayOf({ clubNight, decidedAt }: Friendly): string {
  const time = clubNight?.startsAt ?? decidedAt;
  return time ? dayInWords(time) : 'Now';
}

/** A club's friendlies, or one player's. It is for members. */
export function FriendliesSection({ club, player }: { club: string; player?: string }): ReactNode {
  const pages = usePages();
  const reading = useRead(Friendlies, { club, player, after: pages.place.after });
  return (
    <Section title="Friendlies" hint="Games outside competitions that are rated, or are for a club night.">
      <Loaded reading={reading} what="the friendlies">
        {({ friendlies }) =>
          friendlies.__typename === 'FriendlyConnection' && (
            <>
              <DataTable
                label="Friendlies"
                cards
                rows={itemsOf(friendlies)}
                keyOf={({ id }) => id}
                toneOf={({ result }) => result === 'notPlayed' && 'muted'}
                columns={[
                  {
                    header: 'Players',
                    main: true,
                    cell: ({ first, second, rated }) => (
                      <>
                        {first.name} and {second.name} {rated && <Badge tone="accent">Rated</Badge>}
                      </>
                    ),
                  },
                  { header: 'Game', cell: gameInWords },
                  { header: 'Day', cell: dayOf },
                  { header: 'Result', cell: stateOf },
                  {
                    header: 'Actions',
                    actions: true,
                    cell: (friendly) => (
                      <Row end>
                        {friendly.battleId && friendly.result !== 'notPlayed' && (
                          <ButtonLink size="small" href={`/battles/${friendly.battleId}`}>
                            {friendly.result ? 'Replay' : 'Watch'}
                          </ButtonLink>
                        )}
                        {friendly.canRule && <RuleButton friendly={friendly} onChange={reading.refresh} />}
                      </Row>
                    ),
                  },
                ]}
              />
              {pages.buttons(friendlies)}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}
