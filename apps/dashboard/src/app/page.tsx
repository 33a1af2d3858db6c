import type { ReactNode } from 'react';
import { ReadEarly } from '../api/read-early';
import { MyBattles } from '../battle/list/queries';
import { HomePage } from '../shell/home/home-page';
import { readOutlines } from '../shell/learn/courses';

export default function Home(): ReactNode {
  return (
    <>
      <ReadEarly query={MyBattles} />
      <HomePage courses={readOutlines()} />
    </>
  );
}
