import { change, expected, read } from '../../api/client';
import { deleteById } from '../../api/deleting';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';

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
        revision
      }
      ... on Failure {
        message
      }
    }
  }
`);

const SaveScenario = mutation(
  'saveScenario',
  '$id: ID, $input: ScenarioFileInput!, $expectedRevision: String',
  '... on SavedScenario { id revision }',
);
const DeleteScenario = mutation('deleteScenario', '$id: ID!');

export async function savedScenario(
  id: string,
): Promise<{ text: string; pack: string | null; revision: string }> {
  return expected((await read(OpenScenario, { id })).savedScenario, 'SavedScenario');
}

/** It gets a new id if the scenario that it was to replace has been deleted. */
export async function saveScenario(
  id: string | null,
  input: { text: string; pack?: string },
  expectedRevision?: string,
): Promise<ResultOf<typeof SaveScenario>['outcome']> {
  const outcome = await change(SaveScenario, { id: id ?? undefined, input, expectedRevision });
  return id !== null && outcome.__typename === 'NotFound' ? saveScenario(null, input) : outcome;
}

export async function deleteScenario(id: string): Promise<void> {
  await deleteById(DeleteScenario, id);
}
