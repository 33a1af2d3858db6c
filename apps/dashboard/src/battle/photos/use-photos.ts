import { useEffect, useMemo } from 'react';
import { succeed } from '../../api/client';
import { deleteById } from '../../api/deleting';
import { useDownload } from '../../api/download';
import { graphql, type ResultOf } from '../../api/graphql';
import { mutation } from '../../api/mutation';
import { useRead } from '../../api/use-read';
import { reviewCode } from '../replay/review-download';
import type { ReviewProps } from '../replay/review-props';

const LOOK_EVERY = { live: 10_000, closed: 60_000 };

const BattlePhotos = graphql(`
  query BattlePhotos($id: ID!, $key: String) {
    battle(id: $id, key: $key) {
      __typename
      ... on Battle {
        mayAddPhotos
        photos {
          id
          seq
          author
          seat
          mine
          deletable
          caption
          path
        }
      }
    }
  }
`);

const AddPhoto = mutation('addPhoto', '$battle: ID!, $input: NewPhotoInput!');
const DeletePhoto = mutation('deletePhoto', '$id: ID!');

export type Photo = Extract<
  ResultOf<typeof BattlePhotos>['battle'],
  { __typename: 'Battle' }
>['photos'][number];

export interface PhotosState {
  /** In the order of their moments. Each `path` is ready for an `img`. */
  photos: Photo[];
  mayAdd: boolean;
  add(photo: { seq: number; caption: string; data: string }): Promise<void>;
  remove(photo: Photo): Promise<void>;
}

export function usePhotos({ stored, file }: Pick<ReviewProps, 'stored' | 'file'>): PhotosState {
  const [id, key] = [stored?.id ?? '', stored?.key];
  const { data, refresh } = useRead(
    BattlePhotos,
    { id, key },
    { pause: !stored, every: file ? LOOK_EVERY.closed : LOOK_EVERY.live },
  );
  // The last photos of a game come just before its end, and its creator may now add some.
  const hasClosed = !!stored && !!file;
  useEffect(() => {
    if (hasClosed) refresh();
  }, [hasClosed, refresh]);
  const battle = data?.battle.__typename === 'Battle' ? data.battle : undefined;
  const filed = stored ? null : file;
  const code = useDownload(reviewCode, filed !== null).data;
  const photos = useMemo((): Photo[] => {
    if (filed && code) {
      return code.photosIn(filed).map((photo, index) => ({
        ...photo,
        id: String(index),
        path: code.dataUrlOf(photo),
        mine: false,
        deletable: false,
      }));
    }
    const query = key ? `?key=${encodeURIComponent(key)}` : '';
    return battle?.photos.map((photo) => ({ ...photo, path: photo.path + query })) ?? [];
  }, [battle, code, filed, key]);

  return {
    photos,
    mayAdd: battle?.mayAddPhotos ?? false,
    async add(input) {
      await succeed(AddPhoto, { battle: id, input });
      refresh();
    },
    async remove(photo) {
      await deleteById(DeletePhoto, photo.id);
      refresh();
    },
  };
}
