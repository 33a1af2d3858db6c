import {
  formatOf,
  TIE_BREAK_NAMES,
  tieBreakSchema,
  type Points,
  type TieBreak,
} from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Button, Checkbox, Hint } from '../../ui';
import { NumberField } from '../inputs';
import { TIE_BREAKS } from '../words';
import styles from './form.module.css';
import type { PlanProps } from './plans';

const POINTS: { kind: keyof Points; label: string; isUnpaired?: true }[] = [
  { kind: 'win', label: 'Win' },
  { kind: 'draw', label: 'Draw' },
  { kind: 'loss', label: 'Loss' },
  { kind: 'forfeit', label: 'Forfeit' },
  { kind: 'bye', label: 'Bye', isUnpaired: true },
  { kind: 'missed', label: 'Missed round', isUnpaired: true },
];

export function ScoringFields({ plan, setRules }: PlanProps): ReactNode {
  const { format, points, tieBreaks, unplayedRounds } = plan.settings;
  const without = (kind: TieBreak): TieBreak[] => tieBreaks.filter((each) => each !== kind);
  function raise(kind: TieBreak): void {
    const order = without(kind);
    order.splice(tieBreaks.indexOf(kind) - 1, 0, kind);
    setRules({ tieBreaks: order });
  }
  return (
    <>
      <div className={styles.points}>
        {POINTS.filter(({ isUnpaired }) => !isUnpaired || formatOf(format).scoresByes).map(
          ({ kind, label }) => (
            <NumberField
              key={kind}
              label={label}
              min={-100}
              max={100}
              step={0.01}
              value={points[kind]}
              onChange={(value) => setRules({ points: { ...points, [kind]: value ?? 0 } })}
            />
          ),
        )}
      </div>
      <Hint>Players who are level on points are parted by these tie-breaks, from the top down.</Hint>
      <ol className={styles.list} aria-label="Tie-breaks">
        {[...new Set([...tieBreaks, ...tieBreakSchema.options])].map((kind) => (
          <li key={kind}>
            <Checkbox
              label={TIE_BREAK_NAMES[kind]}
              hint={TIE_BREAKS[kind].meaning}
              checked={tieBreaks.includes(kind)}
              onChange={(on) => setRules({ tieBreaks: on ? [...tieBreaks, kind] : without(kind) })}
            />
            {tieBreaks.indexOf(kind) > 0 && (
              <Button size="small" label={`Move up: ${TIE_BREAK_NAMES[kind]}`} onClick={() => raise(kind)}>
                Move up
              </Button>
            )}
          </li>
        ))}
      </ol>
      <Checkbox
        label="An unplayed round costs no tie-break"
        hint="Byes, forfeits and opponents who drop count by FIDE’s rule. Otherwise they count for nothing."
        checked={unplayedRounds !== 'ignored'}
        onChange={(on) => setRules({ unplayedRounds: on ? 'fide' : 'ignored' })}
      />
    </>
  );
}
