import type { ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { Button, type ButtonProps } from './button';
import { Dialog, type DialogProps } from './dialog';
import { Row, Stack } from './layout';
import { ErrorNotice } from './notice';

export interface ConfirmDialogProps extends DialogProps {
  /** Says what the button does, such as "Drop the player". */
  confirm: string;
  danger?: boolean;
  whyNot?: ButtonProps['whyNot'];
  /** The dialog closes when this resolves. If it throws, the dialog says why and keeps what was typed. */
  onConfirm(): Promise<unknown>;
}

/** A question or a short form, with Cancel and one button that acts. Enter confirms. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { confirm, danger, whyNot, onConfirm, children, ...dialog } = props;
  const { run, busy, error } = useAction(async () => {
    await onConfirm();
    dialog.onClose();
  });
  return (
    <Dialog {...dialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (!whyNot && !busy) void run();
        }}
      >
        <Stack gap={4}>
          {children}
          <ErrorNotice error={error} />
          <Row end>
            <Button onClick={dialog.onClose}>Cancel</Button>
            <Button type="submit" tone={danger ? 'danger' : 'primary'} whyNot={whyNot} disabled={busy}>
              {confirm}
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
