import { SIDES } from '@sandtable/battle';
import { clamp } from '@sandtable/battlefield';
import type { ResourceAccount, TurnSpan } from '../../analysis';
import { mark, type Content } from '../drawing/markup';
import { paint } from '../drawing/palette';
import { group, stroked, tenths } from '../drawing/shapes';
import { plotIn, turnLabels, valueAxis } from './axis';
import type { TimeChart } from './time-chart';

export const COMMAND_CHART_KEY =
  'Solid: spent. Hollow: wasted. Crossbar: gained. Blue stands to the left of red.';

/** One resource, turn by turn: a bar for each side of what was spent and wasted, against what was gained. */
export function commandChart(
  accounts: readonly ResourceAccount[],
  spans: readonly TurnSpan[],
  width: number,
  height: number,
): TimeChart {
  const plot = plotIn(width, height);
  const turns = spans.filter(({ turn }) => turn > 0);
  const pitch = (plot.right - plot.left) / Math.max(1, turns.length);
  const bar = tenths(Math.min(22, pitch * 0.36));
  const flows = accounts.flatMap((account) => account.turns);
  const axis = valueAxis(
    plot,
    flows.flatMap(({ gained, spent, wasted }) => [gained, spent + wasted]),
  );
  const middleOf = (index: number): number => plot.left + (index + 0.5) * pitch;

  const barsOf = ({ side, turns: own }: ResourceAccount): Content =>
    own.map(({ gained, spent, wasted }, index) => {
      const x = tenths(middleOf(index) + (SIDES.indexOf(side) === 0 ? -bar - 0.5 : 0.5));
      const block = (from: number, to: number): string =>
        `M${x} ${axis.y(from)}V${axis.y(to)}h${bar}V${axis.y(from)}z`;
      return [
        wasted > 0 &&
          mark('path', {
            d: block(spent, spent + wasted),
            ...stroked(side, 0.6, { fill: paint(`${side}-soft`) }),
          }),
        spent > 0 && mark('path', { d: block(0, spent), ...stroked(side, 0.6, { fill: paint(side) }) }),
        gained > 0 &&
          mark('path', { d: `M${tenths(x - 0.5)} ${axis.y(gained)}h${bar + 1}`, ...stroked('ink', 2) }),
      ];
    });

  return {
    width,
    height,
    plot,
    label: `${accounts[0]?.name} gained, spent and wasted in each turn`,
    content: group(
      {},
      axis.content,
      turnLabels(
        plot,
        turns.map(({ turn }, index) => ({ turn, x: middleOf(index) })),
      ),
      accounts.map(barsOf),
    ),
    xOf(seq) {
      const index = turns.findLastIndex(({ from }) => from <= seq);
      const turn = turns[index];
      if (!turn) return plot.left;
      return tenths(
        plot.left + (index + Math.min(1, (seq - turn.from) / Math.max(1, turn.to - turn.from))) * pitch,
      );
    },
    seqAt(x) {
      const along = clamp((x - plot.left) / pitch, 0, turns.length);
      const index = Math.min(turns.length - 1, Math.floor(along));
      const { from, to } = turns[index] ?? { from: 1, to: 1 };
      return Math.round(from + (along - index) * (to - from));
    },
  };
}
