import type { ReactNode } from 'react';
import { ConfirmDialog, DialogButton, type ButtonProps, type ConfirmDialogProps } from '../../ui';

interface ConfirmButtonProps extends Omit<ConfirmDialogProps, 'onClose'> {
  button: ButtonProps;
}

/** A button that asks first. */
export function ConfirmButton({ button, ...dialog }: ConfirmButtonProps): ReactNode {
  return <DialogButton {...button} dialog={(close) => <ConfirmDialog {...dialog} onClose={close} />} />;
}
