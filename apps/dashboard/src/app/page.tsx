import type { ReactNode } from 'react';
import { HomePage } from '../shell/home/home-page';
import { readOutlines } from '../shell/learn/courses';

export default function Home(): ReactNode {
  return <HomePage courses={readOutlines()} />;
}
