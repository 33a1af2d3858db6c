import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

export const BattleChallenges = graphql(`
  query BattleChallenges($battle: ID!) {
    battleChallenges(battle: $battle) {
      __typename
      ... on BattleChallenges {
        rated
        origin {
          ...Offer
        }
        rematch {
          ...Offer
        }
      }
    }
  }
  fragment Offer on Challenge {
    id
    status
    rated
    battleId
    rematchOf
    from {
      name
      mine
    }
    to {
      name
    }
  }
`);

export const RematchChanged = graphql(`
  subscription RematchChanged($battle: ID!) {
    rematchChanged(battle: $battle) {
      __typename
    }
  }
`);

export const AskForRematch = mutation(
  'rematch',
  '$battle: ID!',
  '... on CreatedBattle { battle { id phase } }',
);
export const AcceptChallenge = mutation('acceptChallenge', '$id: ID!', '... on Challenge { battleId }');
export const DeclineChallenge = mutation('declineChallenge', '$id: ID!');
export const WithdrawChallenge = mutation('withdrawChallenge', '$id: ID!');

export type Challenges = Extract<
  ResultOf<typeof BattleChallenges>['battleChallenges'],
  { __typename: 'BattleChallenges' }
>;
export type Offer = NonNullable<Challenges['rematch']>;
