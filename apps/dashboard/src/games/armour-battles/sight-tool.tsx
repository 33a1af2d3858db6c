import { mappedBattlefield, oddsOf, unitOf, type View } from '@sandtable/armour-battles';
import { isRefusal } from '@sandtable/battle';
import { pieceOf, type Table } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { Line, OnMap, useMapInput } from '../../map';
import { Hint, OddsView } from '../../ui';
import { Halo, RangeAndSight, pieceUnder, poseOf } from './parts/marks';
import { Panel } from './parts/panel';
import { UnitChips, UnitSelect } from './parts/pickers';

/** What any unit of either side sees, and the odds of its shots from where it stands. */
export function SightTool({ view, table, first }: { view: View; table: Table; first?: string }): ReactNode {
  const [picked, pick] = useState(first);
  const [pointed, point] = useState<string | null>(null);
  useMapInput({
    onTap: (pointer) => pick(pieceUnder(table, pointer) ?? picked),
    onHover: (pointer) => pointer && point(pieceUnder(table, pointer) ?? pointed),
  });
  const units = view.units.filter(({ id }) => pieceOf(table, id));
  const unit = units.find(({ id }) => id === picked) ?? units[0];
  if (!unit) return null;

  const seen = view.turn > 0 ? mappedBattlefield.targetsInSight(view, unit).map(({ target }) => target) : [];
  const target = units.find(({ id, side }) => id === pointed && side !== unit.side) ?? seen[0];
  const aim = target && view.turn > 0 && mappedBattlefield.aim(view, unit, target);
  const odds = target && oddsOf(view, { type: 'Fire', unit: unit.id, target: target.id });
  const ends = [unit, target].flatMap((each) => (each && poseOf(view, each.id)) ?? []);
  return (
    <Panel title="Field of view" rule="sight">
      <Hint>Pick any unit on the map. The ground that it cannot see is in shade.</Hint>
      <UnitSelect label="Seen from" units={units} value={unit.id} onChange={pick} />
      <UnitChips label="In its sights" units={seen} chosen={[target?.id]} onPick={point} />
      {isRefusal(aim) && <Hint>{aim.message}</Hint>}
      {odds && <OddsView odds={odds} />}
      <RangeAndSight table={table} unit={unit} />
      <OnMap>
        <Halo unit={unit} at={ends[0]} />
        {seen.map(({ id }) => (
          <Halo key={id} unit={unitOf(view, id)} at={poseOf(view, id)} tone="ink" dashed />
        ))}
        {odds && <Line points={ends} tone="ink" dashed arrow />}
      </OnMap>
    </Panel>
  );
}
