import { pieceOf, withPose, type Point, type Table } from '@sandtable/battlefield';
import {
  commandDistance,
  figureOf,
  membersOf,
  refusalOf,
  unitOf,
  type OrderOf,
  type PromptOf,
  type View,
} from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { OnMap, Ring, useMapInput, type MapPointer } from '../../map';
import { pieceNear } from '../../map/pointing';
import { Button, Choices, Hint, Notice, Row } from '../../ui';
import { useDraft } from '../drafts';
import { dragOf } from '../shared';
import { PartList } from './activation/part-list';
import { OrderButton, useControls } from './parts/controls-context';
import { Halos, Panel } from './parts/parts';
import { placeOf, shifted } from './parts/places';
import { SightFrom } from './sight-tool';
import { Relocated } from './parts/soldier';

type Places = ReadonlyMap<string, Point>;

const REACH_IN_PIXELS = { mouse: 5, touch: 16 };
const GRIPS = [
  { value: 'team', label: 'A whole team' },
  { value: 'figure', label: 'One figure' },
];

function arranged(table: Table, places: Places): Table {
  return [...places].reduce(
    (now, [id, at]) => withPose(now, id, { facing: pieceOf(now, id)?.pose.facing ?? 0, ...at }),
    table,
  );
}

interface ArrangingProps {
  table: Table;
  places: Places;
  isLegal: boolean;
  onChange(places: Places): void;
}

function Arranging({ table: usual, places, isLegal, onChange }: ArrangingProps): ReactNode {
  const { view, seat, isMapLent } = useControls();
  const [grip, setGrip] = useState('team');
  const [selected, select] = useState<string | null>(null);
  const table = arranged(usual, places);
  const now: View = { ...view, table };

  const figureAt = ({ point, pixel, touch }: MapPointer): string | null =>
    pieceNear(table, point, REACH_IN_PIXELS[touch ? 'touch' : 'mouse'] * pixel);
  const heldWith = (id: string): { id: string }[] =>
    grip === 'team' ? membersOf(view, figureOf(view, id).unit) : [{ id }];
  const placed = (held: string, to: Point): Places => {
    const from = placeOf(now, held) ?? to;
    return new Map([
      ...places,
      ...heldWith(held).map(({ id }) => [id, shifted(placeOf(now, id) ?? from, from, to)] as const),
    ]);
  };
  useMapInput(
    isMapLent
      ? null
      : {
          onTap: (pointer) => {
            const figure = figureAt(pointer);
            if (figure) select(figure === selected ? null : figure);
            else if (selected) onChange(placed(selected, pointer.point));
          },
          grab: (pointer) => {
            const held = figureAt(pointer);
            const show = (changed: Places): void => {
              select(held);
              onChange(changed);
            };
            return held ? dragOf(places, (point) => placed(held, point), show) : undefined;
          },
          onEscape: () => select(null),
        },
  );

  const unit = selected && unitOf(view, figureOf(view, selected).unit);
  const leader = unit && placeOf(now, unit.leader);
  return (
    <>
      <Hint>
        Drag figures about inside the dashed zone, or pick one and then a place. The enemy sees none of it.
      </Hint>
      <Choices label="Move" options={GRIPS} value={grip} onChange={setGrip} />
      {selected && <SightFrom view={now} figure={selected} />}
      <OnMap>
        <g data-side={seat}>
          {unit && leader && grip === 'figure' && (
            <Ring at={leader} radius={commandDistance(view, unit) + view.tables.distances.base} />
          )}
          {selected && <Halos view={now} figures={heldWith(selected)} tone={isLegal ? 'highlight' : 'bad'} />}
          <Relocated view={now} figures={[...places.keys()]} />
        </g>
      </OnMap>
    </>
  );
}

export function Deployment({ prompt: { mayHide } }: { prompt: PromptOf<'DeployPrompt'> }): ReactNode {
  const { view, seat, prompts } = useControls();
  const [places, setPlaces] = useDraft<Places>('deployment', new Map(), 'any');
  const [hidden, setHidden] = useDraft('hidden units', mayHide, 'any');
  const force = view.forces.find(({ side }) => side === seat);
  const order: OrderOf<'Deploy'> = {
    type: 'Deploy',
    hidden,
    placements: [...places].map(([figure, at]) => ({ figure, at })),
  };
  const refusal = refusalOf(view, prompts, order);
  return (
    <Panel title="Deploy your force" rule="deployment">
      <p>{force?.briefing}</p>
      <Row>
        <OrderButton order={order} tone="primary">
          {places.size > 0 || !view.table ? 'Deploy' : 'Deploy as shown'}
        </OrderButton>
        {places.size > 0 && (
          <Button tone="quiet" icon="undo" onClick={() => setPlaces(new Map())}>
            Start again
          </Button>
        )}
      </Row>
      {refusal && <Notice tone="warning">{refusal.message}</Notice>}
      {view.table && force?.zone.length ? (
        <Arranging table={view.table} places={places} isLegal={!refusal} onChange={setPlaces} />
      ) : (
        <Hint>
          {view.table
            ? 'The scenario fixes where your figures start.'
            : `Set your figures out on the table first. Your edge is the ${force?.edge}. Note in secret where any hidden ones are.`}
        </Hint>
      )}
      {mayHide.length > 0 && (
        <fieldset>
          <legend>
            <Hint>
              These start hidden, and stay so while they keep to cover or out of sight, and do not attack:
            </Hint>
          </legend>
          <PartList parts={mayHide} chosen={hidden} onChange={setHidden} />
        </fieldset>
      )}
    </Panel>
  );
}
