import Link from 'next/link';
import type { ReactNode } from 'react';
import styles from './layout.module.css';

/** A name that leads to its page, and looks like the text around it until it is pointed at. */
export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} prefetch={false} className={styles.link}>
      {children}
    </Link>
  );
}
