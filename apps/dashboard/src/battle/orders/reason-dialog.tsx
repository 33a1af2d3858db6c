import { useState, type ReactNode } from 'react';
import { ConfirmDialog, Field } from '../../ui';

interface ReasonDialogProps {
  title?: string;
  onReason(reason: string): void;
  onClose(): void;
  children?: ReactNode;
}

export function ReasonDialog({
  title = 'Make a correction',
  onReason,
  onClose,
  children,
}: ReasonDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <ConfirmDialog
      title={title}
      confirm="Confirm"
      whyNot={!reason.trim() && 'Give a reason first.'}
      onConfirm={async () => onReason(reason.trim())}
      onClose={onClose}
    >
      {children}
      <Field label="Reason" hint="Everybody can read it in the timeline.">
        <input value={reason} maxLength={1000} onChange={({ target }) => setReason(target.value)} />
      </Field>
    </ConfirmDialog>
  );
}
