import { listed } from '@sandtable/battle';
import { commandDistance, nameOf, unitOf } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Hint, inchMarks, Notice, OddsView } from '../../../ui';
import styles from '../controls.module.css';
import { Fold, Picker } from '../parts';
import type { Outlook } from './outlook';
import type { Declared } from './situation';
import type { Plan } from './use-plan';

const COVER: { id: Declared['cover']; name: string }[] = [
  { id: 'none', name: 'In the open' },
  { id: 'beside', name: 'In or beside cover' },
  { id: 'between', name: 'Cover between' },
];

function Declaration({ plan: { situation, declared, declare } }: { plan: Plan }): ReactNode {
  const bands = situation.view.tables.rangeBands.map((top) => ({
    id: String(top),
    name: `Up to ${inchMarks(top)}`,
  }));
  return (
    <div className={styles.pair}>
      <Picker
        label="Odds at a range of"
        options={bands}
        value={String(declared.range)}
        onPick={(top) => declare({ ...declared, range: Number(top) })}
      />
      <Picker
        label="Against a target"
        options={COVER}
        value={declared.cover}
        onPick={(id) => declare({ ...declared, cover: COVER.find((each) => each.id === id)?.id ?? 'none' })}
      />
    </div>
  );
}

/** What the player should know before he commits: who would see, who would be lost, and the odds. */
export function PlanReview({ plan, outlook }: { plan: Plan; outlook: Outlook }): ReactNode {
  const { view, unit } = plan.situation;
  const { refusal, paths, sightings, stragglers, odds, actions } = outlook;
  const seers = sightings.map(
    ({ unit: seer, at }) => nameOf(view, seer) + (at > 0 ? ` (after ${inchMarks(at)})` : ''),
  );
  const reach = inchMarks(commandDistance(view, unitOf(view, unit)));
  const chances = odds && (
    <div className={styles.odds}>
      <OddsView odds={{ ...odds, summary: '' }} />
    </div>
  );
  return (
    <>
      {refusal && <Notice tone="warning">{refusal}</Notice>}
      {stragglers.length > 0 && (
        <Notice tone="warning">
          {listed(stragglers.map(({ name }) => name))} would be lost by straggling, if still more than {reach}{' '}
          from the leader when the unit stops.
        </Notice>
      )}
      {view.table && chances}
      {paths.size > 0 && (
        <Hint>
          {seers.length > 0
            ? `In sight and range of ${listed(seers)}.`
            : 'No known enemy will see this move.'}
        </Hint>
      )}
      {!view.table && actions.some(({ weapon, kind }) => weapon || kind === 'melee') && (
        <Fold title="What are the odds?">
          <Declaration plan={plan} />
          {chances}
        </Fold>
      )}
    </>
  );
}
