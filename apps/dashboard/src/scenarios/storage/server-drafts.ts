import { changeWithoutKey } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { EditConflict, type EditOutcome } from '../../edit-conflicts';
import { parseDraft, type Draft } from './drafts';

/** A request may have 1 MB. */
const LARGEST_WITH_SOURCE = 1_000_000;

const DraftFields = graphql(`
  fragment DraftFields on ScenarioDraft {
    id
    content
    revision
  }
`);

export const MyDrafts = graphql(
  `
    query MyDrafts {
      myDrafts {
        ...DraftFields
      }
    }
  `,
  [DraftFields],
);

export const OneDraft = graphql(
  `
    query OneDraft($id: ID!) {
      draft(id: $id) {
        __typename
        ...DraftFields
      }
    }
  `,
  [DraftFields],
);

const SaveDraft = graphql(
  `
    mutation SaveDraft($id: ID!, $content: String!, $revision: String) {
      saveDraft(id: $id, content: $content, expectedRevision: $revision) {
        __typename
        ... on ScenarioDraft {
          revision
        }
        ...EditConflict
        ... on Failure {
          message
        }
      }
    }
  `,
  [EditConflict],
);

const DeleteDraft = graphql(
  `
    mutation DeleteDraft($id: ID!, $revision: String) {
      deleteDraft(id: $id, expectedRevision: $revision) {
        __typename
        ...EditConflict
        ... on Failure {
          message
        }
      }
    }
  `,
  [EditConflict],
);

export function draftFrom({ id, content, revision }: ResultOf<typeof DraftFields>): Draft | undefined {
  return parseDraft(content, { id, revision });
}

/** A very large draft goes without its file's comments and layout, sooner than not at all. */
export async function saveOnServer({ id, revision, earlierEdits: _, ...draft }: Draft): Promise<EditOutcome> {
  const whole = JSON.stringify(draft);
  const fits = new Blob([JSON.stringify(whole)]).size <= LARGEST_WITH_SOURCE;
  const content = fits ? whole : JSON.stringify({ ...draft, source: null });
  return (await changeWithoutKey(SaveDraft, { id, content, revision })).saveDraft;
}

export async function deleteOnServer({
  id,
  revision,
}: {
  id: string;
  revision?: string;
}): Promise<EditOutcome> {
  const { deleteDraft: outcome } = await changeWithoutKey(DeleteDraft, { id, revision });
  return outcome.__typename === 'NotFound' ? { __typename: 'Deleted' } : outcome;
}
