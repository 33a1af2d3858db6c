import { useState, type ReactNode } from 'react';
import { Button, Dialog, Field, Row, Stack } from '../../../ui';

interface ReasonDialogProps {
  title?: string;
  confirm?: string;
  /** Null if the umpire backs out. */
  onReason(reason: string | null): void;
  children?: ReactNode;
}

export function ReasonDialog({
  title = 'Make a correction',
  confirm = 'Confirm',
  onReason,
  children,
}: ReasonDialogProps): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <Dialog title={title} onClose={() => onReason(null)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (reason.trim()) onReason(reason.trim());
        }}
      >
        <Stack gap={4}>
          {children}
          <Field label="Reason" hint="Everybody can read it in the timeline.">
            <input value={reason} maxLength={1000} onChange={({ target }) => setReason(target.value)} />
          </Field>
          <Row end>
            <Button onClick={() => onReason(null)}>Cancel</Button>
            <Button type="submit" tone="primary" whyNot={!reason.trim() && 'Give a reason first.'}>
              {confirm}
            </Button>
          </Row>
        </Stack>
      </form>
    </Dialog>
  );
}
