import { useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { succeed } from '../../api/client';
import { follow } from '../../api/follow';
import { useRead } from '../../api/use-read';
import { ActionButton, ButtonLink, Hint, Notice, Row } from '../../ui';
import type { Details } from '../details';
import * as operations from './operations';
import type { Challenges, Offer } from './operations';
import styles from './rematch.module.css';

function useChallenges(battle: string): [Challenges | undefined, () => void] {
  const { data, refresh } = useRead(operations.BattleChallenges, { battle });
  const answer = data?.battleChallenges;
  return [answer?.__typename === 'BattleChallenges' ? answer : undefined, refresh];
}

function useRematchNews(battle: string, onNews: () => void): void {
  const tell = useEffectEvent(onNews);
  useEffect(() => {
    const listening = new AbortController();
    void follow({
      document: operations.RematchChanged,
      variables: () => ({ battle }),
      onData: ({ rematchChanged: news }) =>
        news.__typename === 'RematchVersion' ? tell() : listening.abort(),
      signal: listening.signal,
    });
    return () => listening.abort();
  }, [battle]);
}

/** Whoever was waiting on this page is taken to the new battle. Somebody who comes back later is not. */
function useGoWhenAccepted(offer: Offer | null | undefined, ownOffer: string | undefined): void {
  const router = useRouter();
  const awaited = useRef<string | null>(undefined);
  const { status, battleId } = offer ?? {};
  useEffect(() => {
    if (status === 'open') awaited.current = battleId;
    const isAwaited = battleId === awaited.current || battleId === ownOffer;
    if (status === 'accepted' && isAwaited) router.push(`/battles/${battleId}`);
  }, [status, battleId, ownOffer, router]);
}

interface OpenOfferProps {
  offer: Offer;
  /** The page has another button that accepts it. */
  hasSeatButton?: boolean;
  onChange(): void;
}

function OpenOffer({ offer: { id, from, to, rated }, hasSeatButton, onChange }: OpenOfferProps): ReactNode {
  const what = rated ? 'a rated rematch' : 'a rematch';
  const answer = (label: string, send: () => Promise<unknown>, tone?: 'primary'): ReactNode => (
    <ActionButton size="small" tone={tone} action={() => send().finally(onChange)}>
      {label}
    </ActionButton>
  );
  return (
    <Notice>
      {from.mine ? (
        <Row>
          You have offered {to?.name ?? 'your opponent'} {what}.
          {answer('Withdraw', () => succeed(operations.WithdrawChallenge, { id }))}
        </Row>
      ) : (
        <Row>
          {from.name ?? 'Your opponent'} offers {what}, with the sides swapped.
          <Row gap={1}>
            {!hasSeatButton && answer('Accept', () => succeed(operations.AcceptChallenge, { id }), 'primary')}
            {answer('Decline', () => succeed(operations.DeclineChallenge, { id }))}
          </Row>
        </Row>
      )}
    </Notice>
  );
}

function RematchOf({ details: { id, table } }: { details: Details }): ReactNode {
  const router = useRouter();
  const [challenges, refresh] = useChallenges(id);
  useRematchNews(id, refresh);
  // It may be accepted before this page has seen it open.
  const [ownOffer, setOwnOffer] = useState<string>();
  useGoWhenAccepted(challenges?.rematch, ownOffer);
  const { origin, rematch, rated } = challenges ?? {};
  async function ask(): Promise<void> {
    const { battle } = await succeed(operations.AskForRematch, { battle: id });
    if (battle.phase !== 'seating') return router.push(`/battles/${battle.id}`);
    setOwnOffer(battle.id);
    refresh();
  }
  if (origin?.rematchOf && origin.status !== 'accepted')
    return <Hint>This rematch was {origin.status === 'declined' ? 'declined' : 'never begun'}.</Hint>;
  if (rematch?.status === 'open') {
    return (
      <div className={styles.offer} data-open>
        <OpenOffer offer={rematch} onChange={refresh} />
      </div>
    );
  }
  if (rematch?.status === 'accepted') {
    return (
      <ButtonLink size="small" icon="swap" href={`/battles/${rematch.battleId}`}>
        Go to the rematch
      </ButtonLink>
    );
  }
  if (rematch?.status === 'declined' && rematch.from.mine) {
    return (
      <div className={styles.offer}>
        <Notice>{rematch.to?.name ?? 'Your opponent'} has declined a rematch.</Notice>
      </div>
    );
  }
  return (
    <ActionButton size="small" icon="swap" action={ask} disabled={!challenges}>
      {rated && table === 'mapped' ? 'Rated rematch' : 'Rematch'}
    </ActionButton>
  );
}

/** On a finished battle, for its two players: the button, or the offer that stands. */
export function Rematch({ details }: { details: Details }): ReactNode {
  const sides = details.seats.filter(({ seat }) => seat !== 'umpire');
  const hasPlayed = sides.some(({ mine }) => mine) && sides.every(({ holder }) => holder !== 'open');
  return hasPlayed && !details.imported && <RematchOf key={details.id} details={details} />;
}

/** On a rematch that has yet to begin, so that nobody sits down to it without knowing its terms. */
export function WaitingRematch({ battle, onChange }: { battle: string; onChange(): void }): ReactNode {
  const [challenges, refresh] = useChallenges(battle);
  const offer = challenges?.origin;
  return (
    offer?.status === 'open' && (
      <OpenOffer offer={offer} hasSeatButton onChange={() => (refresh(), onChange())} />
    )
  );
}
