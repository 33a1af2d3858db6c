import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import { Suspense, useEffect, useId, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { change } from '../../api/client';
import { useAction } from '../../api/use-action';
import { classes, Icon, ErrorToast } from '../../ui';
import { Bell } from '../../account/inbox/bell';
import { continueAt } from '../../account/session/identity-change';
import { SignOut } from '../../account/session/operations';
import { signInPath, useMe } from '../../account/session/use-me';
import styles from './site.module.css';

const SECTIONS = [
  { href: '/learn', label: 'Learn' },
  { href: '/new', label: 'New battle' },
  { href: '/my-games', label: 'My games' },
  { href: '/competitions', label: 'Competitions' },
  { href: '/clubs', label: 'Clubs' },
  { href: '/editor', label: 'Editor' },
  { href: '/rules', label: 'Rules' },
];

function Place({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Link href={href} prefetch={false} aria-current={usePathname().startsWith(href) ? 'page' : undefined}>
      {label}
    </Link>
  );
}

function SignInLink(): ReactNode {
  const [path, query] = [usePathname(), useSearchParams().toString()];
  return (
    <Link href={signInPath(query ? `${path}?${query}` : path)} prefetch={false}>
      Sign in
    </Link>
  );
}

export function Sections({ className }: { className?: string }): ReactNode {
  return (
    <nav aria-label="Site" className={className}>
      {SECTIONS.map((section) => (
        <Place key={section.href} {...section} />
      ))}
    </nav>
  );
}

/** The person's own places; and on a narrow screen, where the header has no room for them, the site's. */
export function SiteMenu(): ReactNode {
  const [me, path, menu] = [useMe(), usePathname(), useId()];
  const signOut = useAction(async () => {
    await change(SignOut, {});
    await continueAt('/');
  });
  const account = me?.account;
  // Not a `popover`, which Safari lacks before 17.
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isOpen) return undefined;
    const closing = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      const parts = [button.current, document.getElementById(menu)];
      if (!parts.some((part) => part?.contains(target as Node))) setOpen(false);
    };
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      setOpen(false);
      button.current?.focus();
    };
    const options = { signal: closing.signal, capture: true };
    document.addEventListener('pointerdown', closeIfOutside, options);
    document.addEventListener('keydown', closeOnEscape, options);
    return () => closing.abort();
  }, [isOpen, menu]);
  const closeOnChoice = ({ target }: MouseEvent): void => {
    if ((target as Element).closest('a, button')) setOpen(false);
  };
  return (
    <div className={styles.person}>
      {me?.guest && <Bell guestId={me.guest.id} />}
      {me && !account && !path.startsWith('/sign-') && (
        <Suspense>
          <SignInLink />
        </Suspense>
      )}
      <button
        type="button"
        ref={button}
        aria-controls={menu}
        aria-expanded={isOpen}
        className={classes(!account && styles.whenNarrow)}
        onClick={() => setOpen(!isOpen)}
      >
        {account && <Icon name="person" />}
        {account && <span className={styles.whenWide}>{me.guest?.name ?? account.username}</span>}
        <span className={styles.whenNarrow}>Menu</span>
      </button>
      <div id={menu} hidden={!isOpen} className={styles.menu} onClick={closeOnChoice}>
        <Sections className={styles.whenNarrow} />
        {account && (
          <nav aria-label="Account">
            <small>Signed in as {account.username}</small>
            {account.clubs.map(({ id, name }) => (
              <Place key={id} href={`/clubs/${id}`} label={name} />
            ))}
            <Place href="/account" label="Your account" />
            {account.isAdministrator && <Place href="/admin" label="Administration" />}
            <button type="button" onClick={() => void signOut.run()}>
              Sign out
            </button>
          </nav>
        )}
      </div>
      <ErrorToast error={signOut.error} />
    </div>
  );
}
