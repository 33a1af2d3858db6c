import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { succeed } from '../../api/client';
import { clockInWords } from '../../battle/option-words';
import { AcceptChallenge, DeclineChallenge, WithdrawChallenge } from '../../battle/rematch/operations';
import { ActionButton, Hint, Row, timeInWords } from '../../ui';
import shared from '../competitions.module.css';
import { GameCard } from './card';
import styles from './challenges.module.css';
import type { Challenge } from './operations';
import { gameInWords } from './words';

const FATES = {
  accepted: 'Accepted.',
  declined: 'Declined.',
  withdrawn: 'Withdrawn.',
  expired: 'It has expired.',
};

function titleOf({ from, to, rematchOf }: Challenge): string {
  const sender = from.name ?? 'A guest';
  if (!to) return from.mine ? 'Your open challenge' : `${sender} wants a game`;
  if (!from.mine) return rematchOf ? `${sender} offers a rematch` : `${sender} challenges you`;
  return `Your ${rematchOf ? 'rematch with' : 'challenge to'} ${to.name ?? 'a guest'}`;
}

function ownSideOf({ sides, side, from }: Challenge): string | null {
  if (!sides) return null;
  if (!side) return 'Drawn when it is accepted';
  return (side === 'blue') === from.mine ? sides.blue : sides.red;
}

interface CardProps {
  challenge: Challenge;
  onChange(): void;
}

function Answers({ challenge, onChange }: CardProps): ReactNode {
  const { id, status, from, to, clubNight, canAccept, canWithdraw } = challenge;
  const router = useRouter();
  async function accept(): Promise<void> {
    const accepted = await succeed(AcceptChallenge, { id });
    router.push(clubNight ? '/my-games' : `/battles/${accepted.battleId}`);
    onChange();
  }
  return (
    <Row>
      {canAccept && (
        <ActionButton tone="primary" action={accept}>
          Accept
        </ActionButton>
      )}
      {canAccept && to && (
        <ActionButton action={() => succeed(DeclineChallenge, { id }).then(onChange)}>Decline</ActionButton>
      )}
      {canWithdraw && (
        <ActionButton action={() => succeed(WithdrawChallenge, { id }).then(onChange)}>
          {from.mine ? 'Withdraw' : 'Take it off the board'}
        </ActionButton>
      )}
      <Hint>{status === 'open' ? `Open until ${timeInWords(challenge.expiresAt)}` : FATES[status]}</Hint>
    </Row>
  );
}

function ChallengeCard(props: CardProps): ReactNode {
  const { club, clubNight, clock, correspondence, rated, message, isOwnScenario, from } = props.challenge;
  return (
    <GameCard
      title={titleOf(props.challenge)}
      rated={rated}
      terms={[
        ['Game', gameInWords(props.challenge)],
        ['Scenario', isOwnScenario && !from.mine && 'Their own, so they know what is hidden in it'],
        ['Your side', ownSideOf(props.challenge)],
        ['Pace', !clubNight && `${correspondence ? 'Over days: ' : ''}${clockInWords(clock)}`],
        ['Club night', clubNight && `${timeInWords(clubNight.startsAt)}, at ${clubNight.place}`],
        ['Club', club?.name],
      ]}
    >
      {message && <blockquote className={styles.message}>{message}</blockquote>}
      <Answers {...props} />
    </GameCard>
  );
}

export function ChallengeCards({
  challenges,
  onChange,
}: {
  challenges: Challenge[];
  onChange(): void;
}): ReactNode {
  return (
    <div className={shared.cards}>
      {challenges.map((challenge) => (
        <ChallengeCard key={challenge.id} challenge={challenge} onChange={onChange} />
      ))}
    </div>
  );
}
