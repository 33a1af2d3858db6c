import type { Viewer } from '@sandtable/battle';
import { change, expected } from '../../api/client';
import { graphql, type ResultOf } from '../../api/graphql';

/** A person's own notes and the shared ones are at most 500 together, which is one page. */
export const BattleNotes = graphql(`
  query BattleNotes($id: ID!, $key: String, $viewer: Viewer) {
    battle(id: $id, key: $key, viewer: $viewer) {
      __typename
      ... on Battle {
        notes(first: 500) {
          edges {
            node {
              id
              seq
              author
              seat
              at
              mine
              deletable
              shared
              text
              arrows {
                from {
                  x
                  y
                }
                to {
                  x
                  y
                }
              }
            }
          }
        }
      }
    }
  }
`);

const AddNote = graphql(`
  mutation AddNote($id: ID!, $key: String, $viewer: Viewer, $input: NewNoteInput!) {
    addNote(battle: $id, key: $key, viewer: $viewer, input: $input) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

const ChangeNote = graphql(`
  mutation ChangeNote($id: ID!, $input: NoteChangesInput!) {
    changeNote(id: $id, input: $input) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

const DeleteNote = graphql(`
  mutation DeleteNote($id: ID!) {
    deleteNote(id: $id) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export type Note = Extract<
  ResultOf<typeof BattleNotes>['battle'],
  { __typename: 'Battle' }
>['notes']['edges'][number]['node'];

/** A note being written. It has an `id` when it is to replace one. */
export type Draft = Pick<Note, 'seq' | 'text' | 'arrows' | 'shared'> & { id?: string };

export interface Reader {
  id: string;
  key?: string;
  viewer?: Viewer;
}

export function isBookmark({ text, arrows }: Pick<Note, 'text' | 'arrows'>): boolean {
  return text === '' && arrows.length === 0;
}

export async function saveNote(reader: Reader, { id, seq, ...content }: Draft): Promise<void> {
  const outcome = id
    ? (await change(ChangeNote, { id, input: content })).changeNote
    : (await change(AddNote, { ...reader, input: { seq, ...content } })).addNote;
  expected(outcome, 'Note');
}

export async function deleteNote(id: string): Promise<void> {
  const { deleteNote: outcome } = await change(DeleteNote, { id });
  // Somebody else was quicker.
  if (outcome.__typename !== 'NotFound') expected(outcome, 'Deleted');
}
