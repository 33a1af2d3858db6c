import { ANNEX_LIMITS } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { ConfirmDialog, Field, FileButton, ErrorToast } from '../../ui';
import styles from './photos.module.css';
import { scaledDown } from './scale-down';
import type { PhotosState } from './use-photos';

/** Plain file inputs, which need no secure context. Android offers its camera only to one that asks for it. */
export function AddPhoto({ seq, add }: { seq: number; add: PhotosState['add'] }): ReactNode {
  const [photo, setPhoto] = useState<Parameters<PhotosState['add']>[0] | null>(null);
  const choosing = useAction(async (file: File) =>
    setPhoto({ seq, caption: '', data: await scaledDown(file) }),
  );
  const input = { size: 'small', accept: 'image/*', disabled: choosing.busy, onFile: choosing.run } as const;
  return (
    <>
      <span className={styles.withMouse}>
        <FileButton {...input} icon="camera">
          Add a photo
        </FileButton>
      </span>
      <span className={styles.withFinger}>
        <FileButton {...input} tone="quiet">
          <span className="visually-hidden">Choose a photo</span>
        </FileButton>
        <FileButton {...input} icon="camera" capture="environment">
          Take a photo
        </FileButton>
      </span>
      <ErrorToast error={choosing.error} />
      {photo && (
        <ConfirmDialog
          title="Add a photo"
          confirm="Add the photo"
          onConfirm={() => add(photo)}
          onClose={() => setPhoto(null)}
        >
          <img
            className={styles.preview}
            src={`data:image/jpeg;base64,${photo.data}`}
            alt="The photo to add"
          />
          <Field
            label="Caption"
            hint="Optional. All who can open this battle see the photo at once. Its location is not sent."
          >
            <input
              maxLength={ANNEX_LIMITS.captionCharacters}
              value={photo.caption}
              onChange={({ target }) => setPhoto({ ...photo, caption: target.value })}
            />
          </Field>
        </ConfirmDialog>
      )}
    </>
  );
}
