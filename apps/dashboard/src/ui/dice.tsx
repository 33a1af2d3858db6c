import {
  capitalised,
  counted,
  countsInWords,
  needInWords,
  passes,
  type Die as DieKind,
  type Modifier,
  type Roll,
} from '@sandtable/battle';
import { memo, type ReactNode } from 'react';
import { classes } from './classes';
import styles from './dice.module.css';
import { signed } from './words';

/** Each face's pips, as cells of a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** One path for each face, since a page can show a hundred dice. */
const PIP_PATHS = PIPS.map((cells) =>
  cells
    .map(
      (cell) =>
        `M${4.7 + (cell % 3) * 5.2} ${6.8 + Math.floor(cell / 3) * 5.2}a2.1 2.1 0 004.2 0 2.1 2.1 0 00-4.2 0`,
    )
    .join(''),
);

export interface DieProps {
  face: number;
  die?: DieKind;
  size?: number;
  /** `strong` fills it with the colour of the nearest `data-side`; `wild` is gold. */
  look?: 'plain' | 'strong' | 'wild' | 'faint';
}

export const Die = memo(function Die({ face, die = 'd6', size = 20, look = 'plain' }: DieProps): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width={size}
      height={size}
      role="img"
      aria-label={String(face)}
      className={classes(styles.die, styles[look])}
    >
      {die === 'd6' ? (
        <>
          <rect className={styles.body} x={1} y={1} width={22} height={22} rx={5} />
          <path d={PIP_PATHS[face]} />
        </>
      ) : (
        <>
          <path className={styles.body} d="M12 .8l11 8v6.4l-11 8-11-8V8.8z" />
          <text x={12} y={16.6}>
            {face}
          </text>
        </>
      )}
    </svg>
  );
});

export function DiceRow({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.row}>{children}</span>;
}

export function modifierInWords({ name, dice, target }: Modifier): string {
  const effects = [
    dice !== 0 && `${dice < 0 ? '−' : '+'}${counted(Math.abs(dice), 'die', 'dice')}`,
    target !== 0 && signed(target),
  ].filter(Boolean);
  return effects.length > 0 ? `${name} ${effects.join(', ')}` : name;
}

/** A roll as dice, with its successes filled in. */
export function RollView({ roll }: { roll: Roll }): ReactNode {
  const need = needInWords(roll);
  return (
    <span className={styles.roll} data-side={roll.side}>
      {!roll.counted && (
        <DiceRow>
          {roll.faces.map((face, index) => (
            <Die
              key={index}
              face={face}
              die={roll.die}
              size={roll.die === 'd6' ? 17 : 20}
              look={passes(face, roll) ? 'strong' : 'plain'}
            />
          ))}
        </DiceRow>
      )}
      <span>
        {capitalised(roll.purpose)}
        {need && `, ${need}`}
        {roll.counted &&
          `. Only the count was given: ${countsInWords(roll.counted.counts)} from ${roll.counted.dice} dice`}
      </span>
    </span>
  );
}
