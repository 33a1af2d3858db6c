import type { ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, download, ErrorNotice } from '../../ui';
import type { Reader } from '../feed/feed';
import { exportedBattle } from '../feed/exported-battle';

export function ExportButton({ reader }: { reader: Reader }): ReactNode {
  const save = useAction(async () => {
    const { name, text } = await exportedBattle(reader, { photos: true });
    download(name, text);
  });
  return (
    <>
      <Button
        size="small"
        icon="download"
        label="Download the battle file"
        disabled={save.busy}
        onClick={() => save.run()}
      >
        Battle file
      </Button>
      <ErrorNotice error={save.error} />
    </>
  );
}
