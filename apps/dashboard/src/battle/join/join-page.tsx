'use client';

import { usePathname, useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import type { ResultOf } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { useRead } from '../../api/use-read';
import { listedGame } from '../../games/catalogue';
import {
  EmptyState,
  Button,
  ButtonLink,
  Card,
  Hint,
  Loaded,
  Notice,
  Page,
  SideMark,
  Stack,
  Stat,
  Stats,
  timeInWords,
  ErrorNotice,
} from '../../ui';
import { ForPlayers } from '../../account/session/guards';
import { holderName, seatName } from '../details';
import { rename } from '../../account/session/rename';
import { NameField } from '../setup/name-field';
import { clockInWords, settingInWords } from '../option-words';
import { ClaimSeat, Invitation } from './invitation';

const REFRESH_EVERY = 10_000;

type Offer = Extract<ResultOf<typeof Invitation>['invitation'], { __typename: 'InvitationPreview' }>;

interface TermsProps {
  offer: Offer;
  token: string;
  knownName: string;
  now: number;
}

function Terms({ offer, token, knownName, now }: TermsProps): ReactNode {
  const { scenario, seat, seats, clock, opensAt } = offer;
  const isEarly = opensAt !== null && now < opensAt;
  const router = useRouter();
  const [name, setName] = useState(knownName);
  const join = useAction(async () => {
    if (name !== knownName) await rename(name);
    await succeed(ClaimSeat, { token });
    router.replace(`/battles/${offer.battleId}`);
  });
  return (
    <Card>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          void join.run();
        }}
      >
        <Stack gap={4}>
          <Stack gap={2}>
            <Hint>An invitation to play {listedGame(scenario.ruleset)?.name}</Hint>
            <h1>{scenario.name}</h1>
            <p>{scenario.summary}</p>
          </Stack>
          <Stack gap={1}>
            <h2>
              {seat !== 'umpire' && <SideMark side={seat} size={16} />}{' '}
              {seat === 'umpire' ? 'You are the umpire' : `You command ${seatName(offer, seat)}`}
            </h2>
            <p>
              {seat === 'umpire'
                ? 'You see everything, and can correct or end the battle.'
                : scenario.sides[seat].briefing}
            </p>
          </Stack>
          <Stats>
            {seats
              .filter((other) => other.seat !== seat)
              .map((other) => (
                <Stat key={other.seat} label={seatName(offer, other.seat)}>
                  {holderName(other)}
                </Stat>
              ))}
            {offer.correspondence && <Stat label="Pace">Over days, with away orders</Stat>}
            <Stat label="Clock">{clockInWords(clock)}</Stat>
            {scenario.options.map((option) => (
              <Stat key={option.name} label={option.label}>
                {settingInWords(option)}
              </Stat>
            ))}
          </Stats>
          <NameField name={name} onChange={setName} />
          {isEarly && (
            <Notice>
              Somebody holds this seat. Unless they keep it, you can take it from {timeInWords(opensAt)}.
            </Notice>
          )}
          <ErrorNotice error={join.error} />
          <Button type="submit" tone="primary" size="large" disabled={join.busy || isEarly}>
            Take the seat
          </Button>
        </Stack>
      </form>
    </Card>
  );
}

export function JoinPage(): ReactNode {
  const token = usePathname().split('/')[2] ?? '';
  return (
    <Page narrow>
      <Loaded reading={useRead(Invitation, { token }, { every: REFRESH_EVERY })} what="the invitation">
        {({ invitation: offer, me, server }) => {
          if (offer.__typename !== 'InvitationPreview') {
            return (
              <EmptyState
                title="No such invitation"
                text="The link may be cut short, used, withdrawn or replaced by a newer one. Ask for another."
              />
            );
          }
          if (offer.alreadySeated) {
            return (
              <EmptyState
                title="You already have a seat"
                text={offer.claimed ? offer.scenario.name : 'This link is for somebody else: pass it on.'}
              >
                <ButtonLink tone="primary" href={`/battles/${offer.battleId}`}>
                  Open the battle
                </ButtonLink>
              </EmptyState>
            );
          }
          if (offer.claimed) {
            return (
              <EmptyState
                title="This seat is taken"
                text="An invitation works once. Ask one of the players for the spectator link."
              />
            );
          }
          return (
            <ForPlayers>
              <Terms offer={offer} token={token} knownName={me?.name ?? ''} now={server.now} />
            </ForPlayers>
          );
        }}
      </Loaded>
    </Page>
  );
}
