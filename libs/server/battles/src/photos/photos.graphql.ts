import type { SchemaPart } from '@sandtable/server-platform';
import { newPhotoSchema, photoSchema } from './photos.shapes';

export const photosGraphql: SchemaPart = {
  outputs: [photoSchema],
  inputs: [newPhotoSchema],
  sdl: /* GraphQL */ `
    extend type Battle {
      "All its photos, which are at most 60, in the order of their moments."
      photos: [Photo!]!
      "True for its seats and, once it has closed, for its creator."
      mayAddPhotos: Boolean!
    }

    extend type Mutation {
      "Attaches a photo to a moment. All who may read the battle see it at once."
      addPhoto(battle: ID!, input: NewPhotoInput!): PhotoOutcome!
      "Deletes a photo from a battle that the caller takes part in."
      deletePhoto("The photo's id." id: ID!): DeleteOutcome!
    }

    "The photo, or why it was not stored."
    union PhotoOutcome = Photo | Conflict | NotFound | Forbidden
  `,
};
