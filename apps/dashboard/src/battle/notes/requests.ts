import { counted, type Viewer } from '@sandtable/battle';
import { change, succeed } from '../../api/client';
import { deleteById } from '../../api/deleting';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { saveEdit, type Saved } from '../../edit-conflicts';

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
              revision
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

const AddNote = mutation('addNote', '$battle: ID!, $key: String, $viewer: Viewer, $input: NewNoteInput!');
const ChangeNote = mutation('changeNote', '$id: ID!, $input: NoteChangesInput!, $expectedRevision: String!');
const DeleteNote = mutation('deleteNote', '$id: ID!');

export type Note = Extract<
  ResultOf<typeof BattleNotes>['battle'],
  { __typename: 'Battle' }
>['notes']['edges'][number]['node'];

type Content = Pick<Note, 'text' | 'arrows' | 'shared'>;

/** A note being written, and the one that it is to replace, if any. */
export type Draft = Content & { seq: number; original?: Saved<Content> & { id: string } };

export interface Reader {
  id: string;
  key?: string;
  viewer?: Viewer;
}

export function isBookmark({ text, arrows }: Pick<Note, 'text' | 'arrows'>): boolean {
  return text === '' && arrows.length === 0;
}

export async function saveNote(
  { id: battle, ...reader }: Reader,
  { original, seq, ...content }: Draft,
): Promise<void> {
  if (!original) {
    await succeed(AddNote, { battle, ...reader, input: { seq, ...content } });
    return;
  }
  const { id, value: base, revision } = original;
  await saveEdit({
    what: 'this note',
    base,
    revision,
    mine: content,
    words: {
      text: { label: 'Comment' },
      arrows: { show: ({ length }: unknown[]) => counted(length, 'arrow') },
    },
    send: (input, expectedRevision) => change(ChangeNote, { id, input, expectedRevision }),
  });
}

export async function deleteNote(id: string): Promise<void> {
  await deleteById(DeleteNote, id);
}
