import type { ReactNode } from 'react';
import { EarlyCompetition } from '../../../competitions/data/early-competition';
import { CompetitionOutline } from '../../../competitions/data/competition';
import { CompetitionPage } from '../../../competitions/competition-page';

export const metadata = { title: 'Competition' };

export default function Page(): ReactNode {
  return (
    <>
      <EarlyCompetition query={CompetitionOutline} />
      <CompetitionPage />
    </>
  );
}
