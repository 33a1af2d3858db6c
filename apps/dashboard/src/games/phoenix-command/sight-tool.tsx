import { pieceOf } from '@sandtable/battlefield';
import { figureOf, groundRulesOf, nameOf, weaponsOf, type View } from '@sandtable/phoenix-command';
import { useEffect, useState, type ReactNode } from 'react';
import { OnMap, OverMap, useMapInput } from '../../map';
import { Button, Row } from '../../ui';
import { FieldOfView, RangeRings, type RangeBand } from '../shared';

/** A field of view is too slow to redraw at each step of a drag. */
const SETTLING_MS = 120;

/** The bands of the Odds of Hitting table that he can reach, and the range of each of his weapons. */
function bandsOf(view: View, figure: string): RangeBand[] {
  const weapons = weaponsOf(view.tables, figureOf(view, figure));
  const longest = Math.max(0, ...weapons.map(({ range }) => range));
  const bands = view.tables.rangeBands
    .filter((top) => top < longest)
    .map((top): [number, string] => [top, '']);
  return [
    ...new Map([...bands, ...weapons.toReversed().map(({ range, name }): [number, string] => [range, name])]),
  ]
    .map(([range, name]) => ({ range, name }))
    .sort((a, b) => a.range - b.range);
}

/** Shades what a figure cannot see, and rings his range bands. */
export function SightFrom({ view, figure }: { view: View; figure: string }): ReactNode {
  const { table } = view;
  const piece = table && pieceOf(table, figure);
  const [viewer, setViewer] = useState(piece);
  useEffect(() => {
    const timer = setTimeout(() => setViewer(piece), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [piece]);
  if (!table || !piece) return null;
  return (
    <OnMap under>
      <g data-side={piece.side}>
        {viewer && <FieldOfView table={table} viewer={viewer} rules={groundRulesOf(view.tables).sight} />}
        <g opacity={0.6}>
          <RangeRings table={table} at={piece.pose} bands={bandsOf(view, figure)} margin={piece.base.width} />
        </g>
      </g>
    </OnMap>
  );
}

/** Takes the map while it is shown, to look through the eyes of any figure of either side. */
export function SightTool({ view, onDone }: { view: View; onDone(): void }): ReactNode {
  const [figure, setFigure] = useState<string | null>(null);
  useMapInput({ cursor: 'help', onTap: ({ piece }) => setFigure(piece), onEscape: onDone });
  return (
    <>
      {figure && <SightFrom view={view} figure={figure} />}
      <OverMap>
        <Row>
          <span>{figure ? `${nameOf(view, figure)} cannot see the shaded ground.` : 'Pick any figure.'}</span>
          <Button size="small" onClick={onDone}>
            Done
          </Button>
        </Row>
      </OverMap>
    </>
  );
}
