import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import '../styles/tokens.css';
import '../styles/base.css';
import { Site } from '../features/site/site';

export const metadata: Metadata = {
  title: { default: 'Sandtable', template: '%s · Sandtable' },
  description: 'Referees miniatures wargames, records every order, and replays the battle.',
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
