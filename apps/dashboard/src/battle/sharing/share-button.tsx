import { useState, type ReactNode } from 'react';
import { download } from '../../api/download';
import { Button, Dialog, onDemand } from '../../ui';
import type { ShareProps } from './share-options';

const options = download(() => import('./share-options'));
const ShareOptions = onDemand(options, 'ShareOptions', 'the link');

/** A `compact` one shows only its icon, to leave room for more tabs. */
export function ShareButton({ compact, ...props }: ShareProps & { compact: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  // The dialog tells of a failure.
  const prepare = (): void => void options.get().catch(() => undefined);
  return (
    <>
      <Button
        tone="quiet"
        size="small"
        icon="link"
        label="Share"
        onPointerEnter={prepare}
        onFocus={prepare}
        onClick={() => setOpen(true)}
      >
        {!compact && 'Share'}
      </Button>
      {open && (
        <Dialog title="Share this battle" onClose={() => setOpen(false)}>
          <ShareOptions {...props} />
        </Dialog>
      )}
    </>
  );
}
