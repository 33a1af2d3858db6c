const WELCOME = /* GraphQL */ `
  query Scenarios {
    # Ctrl+Enter runs this. The book on the left
    # describes every field.
    #
    # You act as whoever this browser is in
    # Sandtable, and changes are real. To use a
    # token instead, open Headers below and write
    # { "Authorization": "Bearer TOKEN" }
    scenarios {
      id
      name
    }
  }
`;

const START = /* GraphQL */ `
  mutation StartBattle {
    # Two bots play. Copy the battle's id into
    # the next tab to follow them.
    startSession {
      __typename
    }
    createBattle(input: { scenario: "meeting-engagement", blue: { holder: bot }, red: { holder: bot } }) {
      ... on CreatedBattle {
        battle {
          id
        }
      }
      ... on Failure {
        message
      }
    }
  }
`;

const FOLLOW = /* GraphQL */ `
  subscription FollowBattle {
    battleUpdates(battle: "BATTLE_ID", after: 0) {
      ... on BattleUpdate {
        entry {
          seq
          events {
            sentence
          }
        }
      }
      ... on Failure {
        message
      }
    }
  }
`;

/** The tabs of a first visit. */
export const EXAMPLES = [WELCOME, START, FOLLOW];
