import Link from 'next/link';
import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './button.module.css';
import { classes } from './classes';
import { Icon, type IconName } from './icon';

interface Look {
  tone?: 'primary' | 'plain' | 'quiet' | 'danger';
  size?: 'small' | 'large';
  icon?: IconName;
}

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Disables the button, and says why when it is pointed at, tapped or focused. */
  whyNot?: string | false | null;
  /** For a toggle. */
  pressed?: boolean;
  /** Names a button that shows only its icon. */
  label?: string;
}

function lookOf({ tone = 'plain', size }: Look): string {
  return classes(styles.button, styles[tone], size && styles[size]);
}

export function Button(props: ButtonProps): ReactNode {
  const { tone, size, icon, whyNot, pressed, label, className, children, onClick, ...rest } = props;
  const reason = useId();
  return (
    <button
      type="button"
      className={classes(lookOf(props), !children && styles.square, className)}
      aria-label={label}
      title={whyNot ? undefined : label}
      aria-pressed={pressed}
      aria-disabled={whyNot ? true : undefined}
      aria-describedby={whyNot ? reason : undefined}
      onClick={whyNot ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      {whyNot && (
        <span id={reason} className={styles.reason} aria-hidden>
          {whyNot}
        </span>
      )}
    </button>
  );
}

export function ButtonLink({
  href,
  newTab,
  children,
  ...look
}: Look & { href: string; newTab?: boolean; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} target={newTab ? '_blank' : undefined} className={lookOf(look)}>
      {look.icon && <Icon name={look.icon} />}
      {children}
    </Link>
  );
}

interface FileButtonProps extends Look {
  accept: string;
  /** Opens a phone's camera, where it has one. */
  capture?: 'environment';
  disabled?: boolean;
  onFile(file: File): void;
  children: ReactNode;
}

export function FileButton({
  accept,
  capture,
  disabled,
  onFile,
  children,
  ...look
}: FileButtonProps): ReactNode {
  return (
    <label className={lookOf(look)}>
      <Icon name={look.icon ?? 'upload'} />
      {children}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        capture={capture}
        disabled={disabled}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // The same file can then be chosen again, once it has been put right.
          target.value = '';
        }}
      />
    </label>
  );
}
