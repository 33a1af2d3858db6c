import { change, expected } from '../../api/client';
import { graphql } from '../../api/graphql';
import { refreshMe } from './use-me';

const Rename = graphql(`
  mutation Rename($name: String) {
    renameGuest(name: $name) {
      __typename
      ... on Failure {
        message
      }
    }
  }
`);

export async function rename(name: string): Promise<void> {
  expected((await change(Rename, { name: name.trim() || null })).renameGuest, 'Guest');
  await refreshMe();
}
