import { graphql } from '../api/graphql';
import { useRead } from '../api/use-read';
import type { Details } from './details';

const IsRated = graphql(`
  query IsRated($battle: ID!) {
    battleChallenges(battle: $battle) {
      __typename
      ... on BattleChallenges {
        rated
      }
    }
  }
`);

/** Whether the reader plays in this battle as a rated friendly. Such a battle has no creator. */
export function useIsRated(details: Details | null): boolean {
  const pause = !details || details.createdByMe || details.mySeats.every((seat) => seat === 'umpire');
  const answer = useRead(IsRated, { battle: details?.id ?? '' }, { pause }).data?.battleChallenges;
  return !pause && answer?.__typename === 'BattleChallenges' && answer.rated;
}
