import type { ReactNode } from 'react';
import { useRead } from '../../api/use-read';
import { Empty, Loaded, Section } from '../../ui';
import { NewChallengeButton } from './challenge-button';
import { ChallengeCards } from './challenge-cards';
import { FriendliesSection } from './friendlies-table';
import { ClubChallenges } from './operations';

const LOOK_AGAIN_AFTER = 10_000;

/** A club's open challenges, and the friendlies that have come of its challenges. */
export function ClubBoard({ club }: { club: string }): ReactNode {
  const reading = useRead(ClubChallenges, { club }, { every: LOOK_AGAIN_AFTER });
  return (
    <>
      <Section
        title="Open challenges"
        hint="Online or for a club night. The first member to accept one gets the game."
        actions={
          <NewChallengeButton club={club} tone="primary" onSent={reading.refresh}>
            Post a challenge
          </NewChallengeButton>
        }
      >
        <Loaded reading={reading} what="the board">
          {({ clubChallenges: board }) =>
            board.__typename === 'ChallengeList' && board.challenges.length > 0 ? (
              <ChallengeCards challenges={board.challenges} onChange={reading.refresh} />
            ) : (
              <Empty>Nobody is looking for a game just now.</Empty>
            )
          }
        </Loaded>
      </Section>
      <FriendliesSection club={club} />
    </>
  );
}
