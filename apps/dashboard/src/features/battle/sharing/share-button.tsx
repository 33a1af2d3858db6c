import { useState, type ReactNode } from 'react';
import { Button, Checkbox, Dialog, Hint, ShareLink } from '../../../ui';
import type { Details } from '../details';

/** The spectator link: to the battle, or to the moment on the map. */
export function ShareButton({
  details: { spectatorLink },
  at,
}: {
  details: Details;
  at: number | null;
}): ReactNode {
  const [open, setOpen] = useState(false);
  const [toMoment, setToMoment] = useState(true);
  const url = new URL(spectatorLink.url);
  if (at !== null && toMoment) url.searchParams.set('at', String(at));
  return (
    <>
      <Button tone="quiet" size="small" icon="link" onClick={() => setOpen(true)}>
        Share
      </Button>
      {open && (
        <Dialog title="Share this battle" onClose={() => setOpen(false)}>
          <Hint>
            Anybody with this link can watch. Until the battle ends, they see only what both sides know.
          </Hint>
          <ShareLink link={{ ...spectatorLink, url: url.href }} label="Spectator link" />
          {at !== null && (
            <Checkbox label="Open at the moment on the map" checked={toMoment} onChange={setToMoment} />
          )}
        </Dialog>
      )}
    </>
  );
}
