import { listed, type Odds } from '@sandtable/battle';
import { commandDistance, nameOf, unitOf, type Sighting } from '@sandtable/phoenix-command';
import type { ReactNode } from 'react';
import { Hint, inchMarks, Notice, OddsView, Picker } from '../../../ui';
import styles from '../parts/parts.module.css';
import { Collapsible } from '../parts/parts';
import type { PlanPreview } from './plan-preview';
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

/** Spread fire has too many outcomes to read, so then only who may fall is shown. */
function chiefOutcomes({ outcomes }: Odds): Odds['outcomes'] {
  const isSpread = outcomes.filter(({ name }) => name.startsWith('incapacitated')).length > 1;
  return isSpread
    ? outcomes.filter(
        ({ name, chance }) => name === 'hit' || (chance > 0 && !/^(shaken|panicked):/.test(name)),
      )
    : outcomes;
}

/** What the player should know before they commit: who would see, who would be lost, and the odds. */
export function PlanReview({ plan, planPreview }: { plan: Plan; planPreview: PlanPreview }): ReactNode {
  const { view, unit } = plan.situation;
  const { refusal, paths, sightings, stragglers, odds, actions } = planPreview;
  const seenBy = (words: string, seers: Sighting[]): string[] => {
    const names = seers.map(
      ({ unit: seer, at }) => nameOf(view, seer) + (at > 0 ? ` (after ${inchMarks(at)})` : ''),
    );
    return seers.length > 0 ? [`${words} ${listed(names)}.`] : [];
  };
  const seen = [
    ...seenBy(
      'In sight and range of',
      sightings.filter(({ outOfRange }) => !outOfRange),
    ),
    ...seenBy(
      'Out of range, but open to an interrupt by',
      sightings.filter(({ outOfRange }) => outOfRange),
    ),
  ];
  const breakingOff = odds?.outcomes.some(({ name }) => name.startsWith('freeBlow'));
  const reach = inchMarks(commandDistance(view, unitOf(view, unit)));
  const chances = odds && (
    <div className={styles.odds}>
      <OddsView odds={{ ...odds, summary: '', outcomes: chiefOutcomes(odds) }} />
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
      {breakingOff && (
        <Notice tone="warning">
          Whoever stood to fight gives his attacker a free blow before he leaves or shoots.
        </Notice>
      )}
      {view.table && chances}
      {paths.size > 0 && <Hint>{seen.join(' ') || 'No known enemy will see this move.'}</Hint>}
      {!view.table && actions.some(({ weapon, kind }) => weapon || kind === 'melee') && (
        <Collapsible title="What are the odds?">
          <Declaration plan={plan} />
          {chances}
        </Collapsible>
      )}
    </>
  );
}
