import { useEffect, useRef, type ReactNode } from 'react';
import { Button, download, Row, Stack } from '../../ui';
import styles from '../account.module.css';
import { Form } from './form-parts';

/** What an account has just been given. */
export interface NewCodes {
  username: string;
  newRecoveryCodes: string[] | null;
}

/** The one showing of a set of codes. */
export function RecoveryCodes({
  account,
  onDone,
}: {
  account: NewCodes;
  onDone(): Promise<unknown>;
}): ReactNode {
  const codes = account.newRecoveryCodes ?? [];
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const file = `Recovery codes for ${account.username}. Each works once, at ${location.origin}/recover\n\n${codes.join('\n')}\n`;
  return (
    <Stack gap={4} className={styles.fields}>
      <h2 ref={heading} tabIndex={-1} className={styles.codesTitle}>
        Keep your recovery codes
      </h2>
      <p>
        If you forget your password, any one of these lets you choose a new one. They are shown only now, so
        save them or take a screenshot.
      </p>
      <ul aria-label="Recovery codes" className={styles.codes}>
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <Row>
        <Button icon="download" onClick={() => download('sandtable-recovery-codes.txt', file)}>
          Save them as a file
        </Button>
      </Row>
      <Form submit="Continue" onSubmit={onDone} />
    </Stack>
  );
}
