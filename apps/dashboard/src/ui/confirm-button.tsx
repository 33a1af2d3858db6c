import type { ReactNode } from 'react';
import type { ButtonProps } from './button';
import { ConfirmDialog, type ConfirmDialogProps } from './confirm-dialog';
import { DialogButton } from './dialog-button';

interface ConfirmButtonProps extends Omit<ConfirmDialogProps, 'onClose'> {
  button: ButtonProps;
}

/** A button that asks first. */
export function ConfirmButton({ button, ...dialog }: ConfirmButtonProps): ReactNode {
  return <DialogButton {...button} dialog={(close) => <ConfirmDialog {...dialog} onClose={close} />} />;
}
