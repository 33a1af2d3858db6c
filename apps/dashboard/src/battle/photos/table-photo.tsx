import { useState, type ReactNode } from 'react';
import { Button, ConfirmButton, Dialog, Row } from '../../ui';
import { authorOf } from '../replay/words';
import type { ReviewProps } from '../replay/review-props';
import { AddPhoto } from './add-photo';
import styles from './photos.module.css';
import { usePhotos, type PhotosState, type Photo } from './use-photos';

function Picture({ photo }: { photo: Photo }): ReactNode {
  const [isLarge, setLarge] = useState(false);
  const [isMissing, setMissing] = useState(false);
  const alt = photo.caption || 'The table';
  return (
    <>
      <button
        type="button"
        className={styles.picture}
        onClick={() => (isMissing ? setMissing(false) : setLarge(true))}
      >
        {isMissing ? (
          'The photo could not be loaded. Try again'
        ) : (
          <img src={photo.path} alt={alt} onError={() => setMissing(true)} />
        )}
      </button>
      {isLarge && (
        <Dialog wide title={alt} onClose={() => setLarge(false)}>
          <img className={styles.large} src={photo.path} alt={alt} />
        </Dialog>
      )}
    </>
  );
}

function DeletePhoto({ photo, remove }: { photo: Photo; remove: PhotosState['remove'] }): ReactNode {
  return (
    <ConfirmButton
      button={{ tone: 'quiet', size: 'small', icon: 'trash', label: 'Delete the photo' }}
      title="Delete this photo?"
      confirm="Delete it"
      danger
      onConfirm={() => remove(photo)}
    >
      <p>It will be gone for everybody.</p>
    </ConfirmButton>
  );
}

/** The latest photo up to the moment on show, and the means to add one there. */
export function TablePhoto(props: ReviewProps): ReactNode {
  const { state, sideNames, goTo } = props;
  const { photos, mayAdd, add, remove } = usePhotos(props);
  // One moment can have several photos, so leafing through them needs more than the moment.
  const [leafed, setLeafed] = useState<{ id: string; among: number } | null>(null);
  const latest = photos.findLastIndex(({ seq }) => seq <= state.seq);
  const chosen = photos.findIndex(
    ({ id, seq }) => id === leafed?.id && leafed.among === photos.length && seq === photos[latest]?.seq,
  );
  const index = chosen < 0 ? latest : chosen;
  const [previous, photo, next] = [photos[index - 1], photos[index], photos[index + 1]];
  if (photos.length === 0 && !mayAdd) return null;

  function show(other: Photo | undefined): void {
    if (!other) return;
    setLeafed({ id: other.id, among: photos.length });
    if (other.seq !== photo?.seq) goTo(other.seq);
  }
  return (
    <section className={styles.frame} aria-label="Photos of the table">
      {photo && <Picture key={photo.id} photo={photo} />}
      <div className={styles.bar}>
        <p className={styles.caption}>
          {photo?.caption && <strong>{photo.caption} </strong>}
          {photo && `${index + 1} of ${photos.length} · ${authorOf(photo, sideNames)}`}
          {!photo &&
            (next
              ? 'The first photo comes later.'
              : 'Photos of the table appear in the replay and the report.')}
        </p>
        <Row gap={1}>
          {(previous ?? next) && (
            <>
              <Button
                tone="quiet"
                size="small"
                icon="back"
                label="Previous photo"
                disabled={!previous}
                onClick={() => show(previous)}
              />
              <Button
                tone="quiet"
                size="small"
                icon="forward"
                label="Next photo"
                disabled={!next}
                onClick={() => show(next)}
              />
            </>
          )}
          {photo?.deletable && <DeletePhoto photo={photo} remove={remove} />}
          {mayAdd && <AddPhoto seq={state.seq} add={add} />}
        </Row>
      </div>
    </section>
  );
}
