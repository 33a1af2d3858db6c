import { pieceOf, type Piece } from '@sandtable/battlefield';
import { figureOf, unitOf, type Figure, type Unit, type View } from '@sandtable/phoenix-command';
import { memo, type ReactNode } from 'react';
import { patchAround, Placed, useKeptClear, usePixel } from '../../../map';
import { classes, SideShape } from '../../../ui';
import styles from './soldier.module.css';

/** A figure is drawn at least this many pixels in radius, however small its base is on screen. */
export const LEAST_RADIUS = 5.5;
const STAR = 'M0-7l1.9 4.5 4.8.3L3 1l1.1 4.7L0 3.1l-4.1 2.6L-3 1l-3.7-3.2 4.8-.3z';
const MORALE_SIGNS: Partial<Record<Figure['morale'], string>> = { shaken: '!', panicked: '!!', fanatic: 'F' };

interface SoldierProps {
  figure: Pick<Figure, 'id' | 'name' | 'side' | 'morale' | 'prone'>;
  unit: Pick<Unit, 'hidden' | 'leader' | 'inCommand'> | undefined;
  piece: Piece;
  active?: boolean;
  /** Where he is only planned to be. */
  ghost?: boolean;
}

/** Drawn on a radius of 10, then scaled to his base. */
export const Soldier = memo(function Soldier({
  figure,
  unit,
  piece: { base, pose },
  active,
  ghost,
}: SoldierProps): ReactNode {
  const radius = Math.max(base.width / 2, LEAST_RADIUS * usePixel());
  useKeptClear(ghost ? patchAround(pose, radius) : null);
  const sign = MORALE_SIGNS[figure.morale];
  return (
    <Placed
      at={pose}
      data-side={figure.side}
      {...(ghost
        ? { className: styles.ghost }
        : { 'data-piece': figure.id, role: 'img', 'aria-label': figure.name })}
    >
      <g
        transform={`scale(${radius / 10})`}
        className={classes(unit?.hidden && styles.hidden, styles[figure.morale])}
      >
        {active && <circle r={15} className={styles.active} />}
        <g data-facing transform={`rotate(${pose.facing})`}>
          {figure.prone && <path className={styles.legs} d="M-2 4l-3.5 15M2 4l3.5 15" />}
          <path className={styles.weapon} d="M0 0v-17" />
        </g>
        <SideShape side={figure.side} radius={figure.prone ? 8 : 9.5} className={styles.body} />
        {unit?.leader === figure.id && (
          <path d={STAR} className={unit.inCommand ? styles.star : styles.brevet} />
        )}
        {sign && (
          <g transform="translate(10 -10)" className={styles.sign}>
            <circle r={7} />
            <text>{sign}</text>
          </g>
        )}
      </g>
    </Placed>
  );
});

/** Draws figures where this view has them, and fades the map's own drawing of them. */
export function Relocated({ view, figures }: { view: View; figures: string[] }): ReactNode {
  return figures.map((id) => {
    const figure = figureOf(view, id);
    const piece = view.table && pieceOf(view.table, id);
    return (
      <g key={id}>
        <style>{`[data-piece=${CSS.escape(id)}] { opacity: 0.15 }`}</style>
        {piece && <Soldier figure={figure} unit={unitOf(view, figure.unit)} piece={piece} ghost />}
      </g>
    );
  });
}
