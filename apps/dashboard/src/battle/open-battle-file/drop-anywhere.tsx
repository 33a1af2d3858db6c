'use client';

import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { FileButton, Icon } from '../../ui';
import { choose, useChosenFile } from './chosen-file';
import styles from './drop.module.css';

const OPEN_PAGE = '/open';

function useOpen(): (file: File) => void {
  const [router, path] = [useRouter(), usePathname()];
  const isAnother = useChosenFile() !== null;
  return (file) => {
    choose(file);
    if (path !== OPEN_PAGE) router.push(OPEN_PAGE);
    // A reload forgets the file, so the moment in the address waits for it; but not for a different one.
    else if (isAnother) history.replaceState(null, '', OPEN_PAGE);
  };
}

export function OpenFileButton(look: { tone?: 'primary' | 'plain' | 'quiet'; size?: 'large' }): ReactNode {
  return (
    <FileButton {...look} accept=".json,application/json" onFile={useOpen()}>
      Open a battle file
    </FileButton>
  );
}

/** A part of the page keeps a file for itself by being a file field, or by `preventDefault`. */
function isOurs({ dataTransfer, defaultPrevented, target }: DragEvent): boolean {
  const isField = target instanceof HTMLInputElement && target.type === 'file';
  return !defaultPrevented && !isField && dataTransfer?.types.includes('Files') === true;
}

/** Opens a battle file that is dropped anywhere on the page. */
export function DropAnywhere(): ReactNode {
  const [over, setOver] = useState(false);
  const open = useEffectEvent(useOpen());
  useEffect(() => {
    const listening = new AbortController();
    function take(event: DragEvent): void {
      const ours = isOurs(event);
      setOver(ours && event.type === 'dragover');
      if (!ours) return;
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (event.type === 'drop' && file) open(file);
    }
    addEventListener('dragover', take, listening);
    addEventListener('drop', take, listening);
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false), listening);
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className={styles.overlay}>
        <p>
          <Icon name="upload" size={24} /> Drop a battle file to check and review it
        </p>
      </div>
    )
  );
}
