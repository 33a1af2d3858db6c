import { graphql } from '../api/graphql';

export const EditConflict = graphql(`
  fragment EditConflict on Conflict {
    currentRevision
    current
  }
`);
