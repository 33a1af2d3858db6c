'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Provider } from 'urql';
import { client } from '../../api/client';
import styles from './site.module.css';

const SECTIONS = [
  { href: '/new', label: 'New battle' },
  { href: '/editor', label: 'Editor' },
  { href: '/rules', label: 'Rules' },
];

/** What surrounds every page. */
export function Site({ children }: { children: ReactNode }): ReactNode {
  const path = usePathname();
  return (
    <div className={styles.site}>
      <header className={styles.header}>
        <Link href="/" prefetch={false} className={styles.name}>
          <img src="/icon.svg" alt="" width={24} height={24} />
          Sandtable
        </Link>
        <nav aria-label="Site">
          {SECTIONS.map(({ href, label }) => (
            <Link
              key={href}
              href={href}
              prefetch={false}
              aria-current={path.startsWith(href) ? 'page' : undefined}
            >
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main className={styles.main}>
        <Provider value={client}>{children}</Provider>
      </main>
      <footer className={styles.footer}>
        Combat HQ is by Jim Bambra. Phoenix Command is by Leading Edge Games, played here by the fan
        miniatures rules. Sandtable is unofficial.
      </footer>
    </div>
  );
}
