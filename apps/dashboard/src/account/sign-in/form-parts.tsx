import { useState, type ReactNode } from 'react';
import { useAction } from '../../api/use-action';
import { Button, Notice, Page, Row, TextField, ErrorNotice, type TextFieldProps } from '../../ui';
import styles from '../account.module.css';

const SHORTEST_PASSWORD = 10;

export function UsernameField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  return (
    <TextField
      label="Username"
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={64}
      {...props}
    />
  );
}

export function EmailField(props: Omit<TextFieldProps, 'label'>): ReactNode {
  return <TextField label="Email address" type="email" autoComplete="email" maxLength={254} {...props} />;
}

export function PasswordField({ isNew, ...props }: TextFieldProps & { isNew?: boolean }): ReactNode {
  const rules = isNew
    ? {
        autoComplete: 'new-password',
        minLength: SHORTEST_PASSWORD,
        hint: `At least ${SHORTEST_PASSWORD} characters. A few words make a good one.`,
      }
    : { autoComplete: 'current-password' };
  return <TextField type="password" maxLength={200} {...rules} {...props} />;
}

interface FormProps {
  /** Says what the button does. */
  submit: string;
  /** Said once it has worked, for a form that stays on the page. Without it, the button is the page's main one. */
  done?: string;
  onSubmit(): Promise<unknown>;
  children?: ReactNode;
}

/** Fields and one button. A failure is shown above the button, and what was typed stays. */
export function Form({ submit, done, onSubmit, children }: FormProps): ReactNode {
  const [isDone, setDone] = useState(false);
  const { run, busy, error } = useAction(async () => {
    setDone(false);
    await onSubmit();
    setDone(true);
  });
  const button = (
    <Button type="submit" disabled={busy} {...(!done && { tone: 'primary', size: 'large' })}>
      {submit}
    </Button>
  );
  return (
    <form
      className={styles.fields}
      onChange={() => setDone(false)}
      onSubmit={(event) => {
        event.preventDefault();
        void run();
      }}
    >
      {children}
      <ErrorNotice error={error} />
      {done && isDone && <Notice>{done}</Notice>}
      {done ? <Row>{button}</Row> : button}
    </form>
  );
}

/** The narrow page on which somebody comes in. */
export function SignInLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page narrow>
      <div className={styles.signInLayout}>{children}</div>
    </Page>
  );
}
