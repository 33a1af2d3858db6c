import { change, expected, read } from '../../api/client';
import { graphql } from '../../api/graphql';

export const MyScenarios = graphql(`
  query MyScenarios {
    myScenarios(first: 200) {
      edges {
        node {
          id
          savedAt
          briefing {
            ruleset
            name
          }
        }
      }
    }
  }
`);

const OpenScenario = graphql(`
  query OpenScenario($id: ID!) {
    savedScenario(id: $id) {
      __typename
      ... on SavedScenario {
        text
        pack
      }
      ... on Failure {
        message
      }
    }
  }
`);

const SaveScenario = graphql(`
  mutation SaveScenario($id: ID, $input: ScenarioFileInput!) {
    saveScenario(id: $id, input: $input) {
      __typename
      ... on SavedScenario {
        id
      }
      ... on Failure {
        message
      }
    }
  }
`);

const DeleteScenario = graphql(`
  mutation DeleteScenario($id: ID!) {
    deleteScenario(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export async function savedScenario(id: string): Promise<{ text: string; pack: string | null }> {
  return expected((await read(OpenScenario, { id })).savedScenario, 'SavedScenario');
}

/** Returns its id, which is a new one if the scenario that it was to replace has been deleted. */
export async function saveScenario(
  id: string | null,
  input: { text: string; pack?: string },
): Promise<string> {
  const { saveScenario: outcome } = await change(SaveScenario, { id: id ?? undefined, input });
  if (id !== null && outcome.__typename === 'NotFound') return saveScenario(null, input);
  return expected(outcome, 'SavedScenario').id;
}

export async function deleteScenario(id: string): Promise<void> {
  const { deleteScenario: outcome } = await change(DeleteScenario, { id });
  if (outcome.__typename !== 'NotFound') expected(outcome, 'Deleted');
}
