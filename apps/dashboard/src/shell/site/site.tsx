'use client';

import Link from 'next/link';
import { useEffect, type ReactNode } from 'react';
import { Provider } from 'urql';
import { client } from '../../api/client';
import { followOtherTabs } from '../../account/session/identity-change';
import { ConflictDialog } from '../../edit-conflicts/conflict-dialog';
import { uploadLeftDrafts } from '../../scenarios/storage/upload-left-drafts';
import { DropAnywhere } from '../../battle/open-battle-file/drop-anywhere';
import { ignoreSecondPresses } from '../../ui/second-press';
import { Sections, SiteMenu } from './site-menu';
import styles from './site.module.css';

/** What surrounds every page. */
export function Site({ children }: { children: ReactNode }): ReactNode {
  useEffect(followOtherTabs, []);
  useEffect(ignoreSecondPresses, []);
  useEffect(uploadLeftDrafts, []);
  return (
    <div className={styles.site}>
      <header className={styles.header}>
        <Link href="/" prefetch={false} className={styles.name}>
          <img src="/icon.svg" alt="" width={24} height={24} />
          Sandtable
        </Link>
        <Sections className={styles.sections} />
        <SiteMenu />
      </header>
      <main className={styles.main}>
        <Provider value={client}>{children}</Provider>
      </main>
      <footer className={styles.footer}>
        Combat HQ is by Jim Bambra. Phoenix Command is by Leading Edge Games, played here by the fan
        miniatures rules. Sandtable is unofficial. For programmers: the <a href="/api/graphiql">GraphQL</a>{' '}
        and <a href="/api/docs">REST</a> APIs.
      </footer>
      <DropAnywhere />
      <ConflictDialog />
    </div>
  );
}
