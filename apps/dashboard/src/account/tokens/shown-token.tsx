import type { ReactNode } from 'react';
import { CopyField, Dialog, Hint, Stack } from '../../ui';

export function ShownToken({ token, onClose }: { token: string; onClose(): void }): ReactNode {
  return (
    <Dialog title="Copy the token now" onClose={onClose}>
      <Stack gap={4}>
        <p>It is shown only this once. Keep it as you would a password.</p>
        <CopyField label="API token" value={token} />
        <Hint>A program sends it as a bearer token.</Hint>
      </Stack>
    </Dialog>
  );
}
