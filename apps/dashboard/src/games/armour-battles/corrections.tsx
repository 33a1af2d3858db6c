import { correct, type Correction, type Unit, type View } from '@sandtable/armour-battles';
import { isRefusal, SIDES, type Side } from '@sandtable/battle';
import type { Pose, Table } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap, useMapInput } from '../../map';
import { Button, Checkbox, Choices, Field, Hint, Row, Stack } from '../../ui';
import type { ControlsProps } from '../game-ui';
import { FacingHandle } from '../shared';
import { Ghost, Halo, FadedModels, poseOf } from './parts/marks';
import { Panel } from './parts/panel';
import { UnitSelect } from './parts/pickers';
import { placingInput, TurnButtons, withUnitAt } from './parts/placing';
import { SightTool } from './sight-tool';
import type { ArmourBattlesTypes } from './types';

type Props = Pick<ControlsProps<ArmourBattlesTypes, 'umpire'>, 'view' | 'giveOrder'>;

const MOST_MORALE = 1000;
const MOST_STAFF_ORDERS = 20;

interface CorrectButtonProps extends Props {
  change: Correction;
  whyNot: string | false;
  onDone?(): void;
  children: ReactNode;
}

function CorrectButton({ view, giveOrder, change, whyNot, onDone, children }: CorrectButtonProps): ReactNode {
  const ruling = correct(view, change);
  return (
    <Button
      tone="primary"
      whyNot={whyNot || (isRefusal(ruling) && ruling.message)}
      onClick={() => void giveOrder(change).then(({ accepted }) => accepted && onDone?.())}
    >
      {children}
    </Button>
  );
}

function Markers({ unit, ...props }: Props & { unit: Unit }): ReactNode {
  const [changes, setChanges] = useState<Partial<Pick<Unit, 'disruption' | 'suppressed' | 'fired'>>>({});
  const { disruption, suppressed, fired } = { ...unit, ...changes };
  return (
    <>
      <Choices
        label="Disruption"
        options={Array.from({ length: unit.profile.cohesion }, (_, value) => ({ value, label: value }))}
        value={disruption}
        onChange={(value) => setChanges({ ...changes, disruption: value })}
      />
      <Row gap={4}>
        <Checkbox
          label="Suppressed"
          checked={suppressed}
          onChange={(on) => setChanges({ ...changes, suppressed: on })}
        />
        <Checkbox
          label="Has fired"
          checked={fired}
          onChange={(on) => setChanges({ ...changes, fired: on })}
        />
      </Row>
      <Row>
        <CorrectButton
          {...props}
          change={{ type: 'SetMarkers', unit: unit.id, ...changes }}
          whyNot={Object.keys(changes).length === 0 && 'Change a marker first.'}
          onDone={() => setChanges({})}
        >
          Set markers
        </CorrectButton>
      </Row>
    </>
  );
}

function UnitCorrections(props: Props): ReactNode {
  const { view } = props;
  const [selected, select] = useState<string | null>(null);
  const [draft, setDraft] = useState<{ unit: string; pose: Pose }>();
  const units = view.units.filter(({ status }) => status === 'onTable');
  const unit = units.find(({ id }) => id === selected) ?? units[0];
  const moved = draft?.unit === unit?.id ? draft : undefined;
  const shown = moved ? withUnitAt(view, moved.unit, moved.pose) : view;
  const table: Table | undefined = shown.ground?.table;
  const place = (id: string, pose: Pose): void => setDraft({ unit: id, pose });
  useMapInput(
    table
      ? {
          ...placingInput({ table, selected, onSelect: (id) => id && select(id), onPlace: place }),
          onEscape: () => setDraft(undefined),
        }
      : null,
  );
  if (!unit) return <Hint>There is no unit on the table.</Hint>;
  const pose = poseOf(shown, unit.id);
  return (
    <>
      <UnitSelect label="Unit" units={units} value={unit.id} onChange={select} />
      {pose && (
        <Row gap={1}>
          <CorrectButton
            {...props}
            change={{ type: 'PlaceUnit', unit: unit.id, pose }}
            whyNot={!moved && 'Drag or turn a unit on the map first.'}
            onDone={() => setDraft(undefined)}
          >
            Put it there
          </CorrectButton>
          <TurnButtons
            view={shown}
            unit={unit}
            pose={pose}
            onFace={(facing) => place(unit.id, { ...pose, facing })}
          />
        </Row>
      )}
      <Markers key={unit.id} unit={unit} {...props} />
      {moved && <FadedModels ids={[unit.id]} opacity={0.3} />}
      <OnMap>
        <Halo unit={unit} at={pose} />
        {moved && <Ghost unit={unit} pose={moved.pose} solid />}
        {pose && selected && <FacingHandle pose={pose} clear={unit.profile.base.length / 2} />}
      </OnMap>
    </>
  );
}

function Headquarters({ side, ...props }: Props & { side: Side }): ReactNode {
  const army: View['armies'][Side] = props.view.armies[side];
  const [changes, setChanges] = useState<{ morale?: number; staffOrders?: number }>({});
  const fields = [
    { key: 'morale', label: 'Army Morale', most: MOST_MORALE },
    { key: 'staffOrders', label: 'Staff Orders', most: MOST_STAFF_ORDERS },
  ] as const;
  const wrong = fields.find(({ key, most }) => {
    const value = changes[key] ?? 0;
    return !Number.isInteger(value) || value < 0 || value > most;
  });
  return (
    <>
      {fields.map(({ key, label, most }) => {
        const value = changes[key] ?? army[key];
        return (
          <Field key={key} label={label}>
            <input
              type="number"
              min={0}
              max={most}
              value={Number.isNaN(value) ? '' : value}
              onChange={({ target }) => setChanges({ ...changes, [key]: target.valueAsNumber })}
            />
          </Field>
        );
      })}
      <Row>
        <CorrectButton
          {...props}
          change={{ type: 'SetHeadquarters', side, ...changes }}
          whyNot={
            wrong
              ? `${wrong.label} must be a whole number from 0 to ${wrong.most}.`
              : Object.keys(changes).length === 0 && 'Change a total first.'
          }
          onDone={() => setChanges({})}
        >
          Set totals
        </CorrectButton>
      </Row>
    </>
  );
}

export function Corrections({ view, giveOrder }: Props): ReactNode {
  const [subject, setSubject] = useState<'unit' | Side>('unit');
  const [isLooking, setLooking] = useState(false);
  const props = { view, giveOrder };
  return (
    <Stack>
      {isLooking && view.ground ? (
        <SightTool view={view} table={view.ground.table} />
      ) : (
        <Panel title="Corrections" rule="umpires">
          <Choices
            label="What to correct"
            hideLabel
            options={[
              { value: 'unit' as const, label: 'A unit' },
              ...SIDES.map((value) => ({ value, label: view.armies[value].name })),
            ]}
            value={subject}
            onChange={setSubject}
          />
          {subject === 'unit' ? (
            <UnitCorrections {...props} />
          ) : (
            <Headquarters key={subject} side={subject} {...props} />
          )}
        </Panel>
      )}
      {view.ground && (
        <Button
          tone="quiet"
          size="small"
          icon="eye"
          pressed={isLooking}
          onClick={() => setLooking(!isLooking)}
        >
          Field of view
        </Button>
      )}
    </Stack>
  );
}
