import { useState, type ReactNode } from 'react';
import { EmptyState, Button, Hint } from '../../ui';
import type { ReviewProps } from '../replay/review-props';
import styles from './analysis.module.css';
import { CommandView } from './command-view';
import { FireView } from './fire-view';
import { LuckView } from './luck-view';
import { MomentsView } from './moments-view';
import { StrengthView } from './strength-view';

const VIEWS = ['Moments', 'Strength', 'Command', 'Fire', 'Luck'] as const;
type View = (typeof VIEWS)[number];

/** The panel is unmounted whenever another tab is shown. */
let lastView: View = 'Moments';

function remember(view: View): View {
  return (lastView = view);
}

export function AnalysisPanel({ review, replay, eyes, state: { seq }, goTo }: ReviewProps): ReactNode {
  const [view, setView] = useState(lastView);
  if (!review || !replay)
    return <EmptyState title="No analysis yet" text="It opens when the battle is over." />;
  const analysed = { review, seq, goTo };
  return (
    <>
      <div role="group" aria-label="Analysis views" className={styles.views}>
        {VIEWS.map((each) => (
          <Button
            key={each}
            tone="quiet"
            size="small"
            pressed={each === view}
            onClick={() => setView(remember(each))}
          >
            {each}
          </Button>
        ))}
      </div>
      <div key={view} className={styles.view}>
        {eyes !== 'umpire' && <Hint>The analysis is hindsight: it shows the whole truth.</Hint>}
        {view === 'Moments' && <MomentsView {...analysed} />}
        {view === 'Strength' && <StrengthView {...analysed} />}
        {view === 'Command' && <CommandView {...analysed} />}
        {view === 'Fire' && <FireView {...analysed} replay={replay} />}
        {view === 'Luck' && <LuckView {...analysed} />}
      </div>
    </>
  );
}
