import { changeWithoutKey } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import type { EditOutcome } from '../../edit-conflicts';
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

const SaveDraft = mutation(
  'saveDraft',
  '$id: ID!, $content: String!, $expectedRevision: String',
  '... on ScenarioDraft { revision }',
);
const DeleteDraft = mutation('deleteDraft', '$id: ID!, $expectedRevision: String');

export function draftFrom({ id, content, revision }: ResultOf<typeof DraftFields>): Draft | undefined {
  return parseDraft(content, { id, revision });
}

/** A very large draft goes without its file's comments and layout, sooner than not at all. */
export async function saveOnServer({ id, revision, earlierEdits: _, ...draft }: Draft): Promise<EditOutcome> {
  const whole = JSON.stringify(draft);
  const fits = new Blob([JSON.stringify(whole)]).size <= LARGEST_WITH_SOURCE;
  const content = fits ? whole : JSON.stringify({ ...draft, source: null });
  return (await changeWithoutKey(SaveDraft, { id, content, expectedRevision: revision })).outcome;
}

export async function deleteOnServer({
  id,
  revision,
}: {
  id: string;
  revision?: string;
}): Promise<EditOutcome> {
  const { outcome } = await changeWithoutKey(DeleteDraft, { id, expectedRevision: revision });
  return outcome.__typename === 'NotFound' ? { __typename: 'Deleted' } : outcome;
}
