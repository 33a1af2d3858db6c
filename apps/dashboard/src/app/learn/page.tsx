import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { readOutlines } from '../../shell/learn/courses';
import { LearnPage } from '../../shell/learn/learn-page';

export const metadata: Metadata = { title: 'Learn to play' };

export default function Learn(): ReactNode {
  return <LearnPage courses={readOutlines()} />;
}
