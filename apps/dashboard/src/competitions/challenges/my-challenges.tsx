import dynamic from 'next/dynamic';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { useMe } from '../../account/session/use-me';
import { useRead, type QueryState } from '../../api/use-read';
import type { ResultOf } from '../../api/graphql';
import { ErrorNotice, Section } from '../../ui';
import shared from '../competitions.module.css';
import { NewChallengeButton } from './challenge-button';
import { ClubNightCard } from './club-night-card';
import { MyChallenges, type Challenge } from './operations';
import { isQuick } from './words';

const ChallengeCards = dynamic(async () => (await import('./challenge-cards')).ChallengeCards, {
  ssr: false,
});

const LOOK_AGAIN_AFTER = 5000;

export type ChallengesReading = QueryState<ResultOf<typeof MyChallenges>>;

const NONE: Challenge[] = [];

/** Once accepted, a challenge is shown as its battle or its club night. */
const unaccepted = (sent: Challenge[]): Challenge[] => sent.filter(({ status }) => status !== 'accepted');

/** A short clock is running from the moment that a challenge is accepted, so its sender is taken to the battle. */
function useGoWhenAccepted(sent: Challenge[]): void {
  const router = useRouter();
  const awaited = useRef(new Set<string>());
  useEffect(() => {
    for (const { id, status, clock, battleId } of sent) {
      if (status === 'open' && isQuick(clock)) awaited.current.add(id);
      if (status === 'accepted' && awaited.current.delete(id)) router.push(`/battles/${battleId}`);
    }
  }, [sent, router]);
}

/** `battles` are those that its cards stand for. */
export function useMyChallenges(): ChallengesReading & { isEmpty: boolean; battles: (string | null)[] } {
  const reading = useRead(MyChallenges, {}, { every: LOOK_AGAIN_AFTER });
  const { received = [], clubNights = [], sent = NONE } = reading.data?.myChallenges ?? {};
  useGoWhenAccepted(sent);
  const cards = [...received, ...clubNights, ...unaccepted(sent)];
  return { ...reading, isEmpty: cards.length === 0, battles: cards.map(({ battleId }) => battleId) };
}

/** For somebody who is in a club. */
export function FindGameButton({ onSent }: { onSent(): void }): ReactNode {
  const hasClub = (useMe()?.account?.clubs.length ?? 0) > 0;
  return (
    hasClub && (
      <NewChallengeButton tone="primary" onSent={onSent}>
        Challenge a club-mate
      </NewChallengeButton>
    )
  );
}

function Cards({ title, ...cards }: { title: string; challenges: Challenge[]; onChange(): void }): ReactNode {
  return (
    cards.challenges.length > 0 && (
      <Section title={title}>
        <ChallengeCards {...cards} />
      </Section>
    )
  );
}

/** What waits for the reader's answer. It goes at the top of My games. */
export function ReceivedChallenges({ data, error, refresh }: ChallengesReading): ReactNode {
  if (!data) return !error?.offline && <ErrorNotice error={error} />;
  return <Cards title="Challenges for you" challenges={data.myChallenges.received} onChange={refresh} />;
}

export function OtherChallenges({ data, refresh }: ChallengesReading): ReactNode {
  if (!data) return null;
  const { clubNights, sent, onBoards } = data.myChallenges;
  return (
    <>
      {clubNights.length > 0 && (
        <Section title="Club nights">
          <div className={shared.cards}>
            {clubNights.map((friendly) => (
              <ClubNightCard key={friendly.id} friendly={friendly} now={data.server.now} onChange={refresh} />
            ))}
          </div>
        </Section>
      )}
      <Cards title="Your challenges" challenges={unaccepted(sent)} onChange={refresh} />
      <Cards title="Looking for a game" challenges={onBoards} onChange={refresh} />
    </>
  );
}
