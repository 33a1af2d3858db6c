import {
  traitsOf,
  isAllByMargins,
  POINTS_PRESETS,
  type Points,
  type PointsPreset,
} from '@sandtable/competition';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui';
import { NumberField } from '../inputs';
import styles from './form.module.css';
import type { PlanProps } from './plans';
import { Bonuses } from './scoring/bonuses';
import { scoringProps } from './scoring/edits';
import { Margins } from './scoring/margins';
import { OtherRules } from './scoring/other-rules';
import { withOwnScores, WithPresets } from './scoring/preset-field';
import { RoundTablesFields } from './scoring/round-tables';
import { Fold } from './scoring/rows';
import { GameScores } from './scoring/score-lists';
import { TieBreakFields } from './scoring/tie-break-fields';
import { TeamTieBreaks } from './team-tie-breaks';

const POINTS: { kind: keyof Points; label: string; isUnpaired?: true }[] = [
  { kind: 'win', label: 'Win' },
  { kind: 'draw', label: 'Draw' },
  { kind: 'loss', label: 'Loss' },
  { kind: 'forfeit', label: 'Forfeit' },
  { kind: 'bye', label: 'Bye', isUnpaired: true },
  { kind: 'missed', label: 'Missed round', isUnpaired: true },
];

const BY_MARGINS = ['win', 'draw', 'loss'];
const OF_PRESETS = POINTS_PRESETS.flatMap(({ scoring }) => scoring.gameScores);

export function ScoringFields(planProps: PlanProps): ReactNode {
  const { plan, setRules } = planProps;
  const { format, points, unplayedRounds } = plan.settings;
  const props = scoringProps(planProps);
  const {
    gameScores,
    removedGameScores,
    margins,
    bonuses,
    forfeitWin,
    byeVictoryPoints,
    mostPoints,
    averageByes,
    winsFirst,
  } = props.scoring;
  const hasOtherRules = averageByes || winsFirst || (forfeitWin ?? byeVictoryPoints ?? mostPoints) !== null;
  function apply(preset: PointsPreset): void {
    setRules({ points: preset.points });
    props.setScoring({
      ...preset.scoring,
      gameScores: withOwnScores(preset.scoring.gameScores, gameScores, OF_PRESETS),
    });
  }
  return (
    <WithPresets label="Start the points from a preset" presets={POINTS_PRESETS} apply={apply}>
      <div className={styles.points}>
        {POINTS.filter(({ kind, isUnpaired }) =>
          isUnpaired
            ? traitsOf(format).scoresByes
            : !isAllByMargins(props.scoring) || !BY_MARGINS.includes(kind),
        ).map(({ kind, label }) => (
          <NumberField
            key={kind}
            label={label}
            min={-100}
            max={100}
            step={0.01}
            value={points[kind]}
            onChange={(value) => setRules({ points: { ...points, [kind]: value ?? 0 } })}
          />
        ))}
      </div>
      <Fold title="Scores for each game" isUsed={gameScores.length + removedGameScores.length > 0}>
        <GameScores {...props} />
      </Fold>
      <Fold title="Points by the margin" isUsed={margins.length > 0}>
        <Margins {...props} />
      </Fold>
      <Fold title="Bonus points" isUsed={bonuses.length > 0}>
        <Bonuses {...props} />
      </Fold>
      <Fold title="Rounds with points of their own" isUsed={props.scoring.roundTables.length > 0}>
        <RoundTablesFields {...props} />
      </Fold>
      <Fold title="Byes, forfeits and ranking by wins" isUsed={hasOtherRules}>
        <OtherRules {...props} />
      </Fold>
      {traitsOf(format).ranksByPoints && <TeamTieBreaks {...planProps} />}
      <TieBreakFields {...planProps} />
      <Checkbox
        label="An unplayed round costs no tie-break"
        hint="Byes, forfeits and opponents who drop count by FIDE’s rule. Otherwise they count for nothing."
        checked={unplayedRounds !== 'ignored'}
        onChange={(on) => setRules({ unplayedRounds: on ? 'fide' : 'ignored' })}
      />
    </WithPresets>
  );
}
