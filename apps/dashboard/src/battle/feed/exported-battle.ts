import { expected, read } from '../../api/client';
import { graphql } from '../../api/graphql';
import type { Reader } from './feed';

const ExportBattle = graphql(`
  query ExportBattle($id: ID!, $key: String, $photos: Boolean!) {
    exportBattle(battle: $id, key: $key, photos: $photos) {
      __typename
      ... on ExportedBattle {
        name
        text
      }
      ... on Failure {
        message
      }
    }
  }
`);

export async function exportedBattle(
  { id, key }: Pick<Reader, 'id' | 'key'>,
  { photos }: { photos: boolean },
): Promise<{ name: string; text: string }> {
  return expected((await read(ExportBattle, { id, key, photos })).exportBattle, 'ExportedBattle');
}
