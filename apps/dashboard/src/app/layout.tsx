import type { Metadata } from 'next';
import { readFileSync } from 'node:fs';
import type { ReactNode } from 'react';
import '../styles/tokens.css';
import '../styles/base.css';
import { Site } from '../shell/site/site';
import { workspacePath } from '../shell/workspace-path';

// Chromium fetches a linked icon again whenever the address changes, which it does at each step of a replay.
const icon = readFileSync(workspacePath('apps/dashboard/public/icon.svg'), 'base64');

export const metadata: Metadata = {
  title: { default: 'Sandtable', template: '%s · Sandtable' },
  description: 'Referees miniatures wargames, records every order, and replays the battle.',
  manifest: '/manifest.webmanifest',
  icons: { icon: { url: `data:image/svg+xml;base64,${icon}`, type: 'image/svg+xml' } },
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Site>{children}</Site>
      </body>
    </html>
  );
}
