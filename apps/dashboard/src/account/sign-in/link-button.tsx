import { useState, type ReactNode } from 'react';
import {
  ActionButton,
  dayInWords,
  Dialog,
  Hint,
  ShareLink,
  Stack,
  type ButtonProps,
  type Shareable,
} from '../../ui';

/** What `NEW_LINK` selects. */
interface NewLink {
  expiresAt: number;
  link: Shareable;
}

interface LinkButtonProps extends ButtonProps {
  /** Of the dialog that shows the link. */
  heading: string;
  about: string;
  make(): Promise<NewLink>;
  onDone?(): void;
}

/** Makes a one-time link, and shows it with its QR code. */
export function LinkButton({ heading, about, make, onDone, ...button }: LinkButtonProps): ReactNode {
  const [made, setMade] = useState<NewLink>();
  function close(): void {
    setMade(undefined);
    onDone?.();
  }
  return (
    <>
      <ActionButton {...button} action={async () => setMade(await make())} />
      {made && (
        <Dialog title={heading} onClose={close}>
          <Stack gap={4}>
            <p>{about}</p>
            <ShareLink link={made.link} label="One-time link" />
            <Hint>It works once, until {dayInWords(made.expiresAt)}, and is shown only now.</Hint>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

export function ResetLinkButton({ name, make }: { name: string; make(): Promise<NewLink> }): ReactNode {
  return (
    <LinkButton
      size="small"
      heading={`A new password for ${name}`}
      about="Whoever opens this link gets the account. Give it to nobody else."
      make={make}
    >
      Reset password
    </LinkButton>
  );
}
