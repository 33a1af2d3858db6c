import { inches, type Table } from '@sandtable/battlefield';
import { useState, type ReactNode } from 'react';
import { OnMap } from '../../map';
import { Button, Choices, Field, Hint, inchMarks, Row, Stack } from '../../ui';
import { KillZoneDrawing } from './kill-zone';
import styles from './shared.module.css';
import type { Standing, StandingMode } from './standing';

interface StandingOrderFormProps {
  /** Null on a real table, which has no kill zones. */
  table: Table | null;
  /** The pieces round which the range is drawn. */
  pieces: readonly string[];
  /** The order in force. Undefined if the units have different ones. */
  current: Standing | undefined;
  /** The longest range on offer, in hundredths of an inch. */
  longest: number;
  /** What each mode means in this game. A mode that is left out is not offered. */
  hints: Partial<Record<StandingMode, string>>;
  whyNot?: string | false;
  onSet(standing: Standing): void;
}

const MODE_NAMES: Record<StandingMode, string> = {
  ask: 'Ask me',
  never: 'Never',
  within: 'In range',
  killZone: 'Kill zone',
};
const MODES: StandingMode[] = ['ask', 'never', 'within', 'killZone'];

export function standingInWords({ mode, within }: Standing): string {
  return mode === 'within' && within ? `Within ${inchMarks(within)}` : MODE_NAMES[mode];
}

/** When some units react without asking: never, within a range, or in a zone drawn on the map. */
export function StandingOrderForm(props: StandingOrderFormProps): ReactNode {
  return <Form key={JSON.stringify(props.current)} {...props} />;
}

function Form({ table, pieces, current, longest, hints, whyNot, onSet }: StandingOrderFormProps): ReactNode {
  const [mode, setMode] = useState(current?.mode);
  const [within, setWithin] = useState(current?.within ?? inches(Math.ceil(longest / inches(2))));
  const [zone, setZone] = useState(current?.zone ?? []);
  const offered = MODES.filter((each) => hints[each] && (table || each !== 'killZone'));
  return (
    <Stack gap={2}>
      <Choices<StandingMode | ''>
        label="When to fire"
        options={offered.map((value) => ({ value, label: MODE_NAMES[value] }))}
        value={mode ?? ''}
        onChange={(chosen) => setMode(chosen || undefined)}
      />
      <Hint>
        {mode
          ? hints[mode]
          : 'These units have different orders. Pick one to see its own, or choose for them all.'}
      </Hint>
      {mode === 'within' && (
        <Field label={`Range: ${inchMarks(within)}`}>
          <input
            type="range"
            min={1}
            max={Math.ceil(longest / inches(1))}
            value={within / inches(1)}
            onChange={({ target }) => setWithin(inches(target.valueAsNumber))}
          />
        </Field>
      )}
      {mode === 'within' && table && (
        <OnMap under>
          <svg width={table.width} height={table.depth}>
            <g className={styles.reach}>
              {table.pieces
                .filter(({ id }) => pieces.includes(id))
                .map(({ id, pose, base }) => (
                  <circle key={id} cx={pose.x} cy={pose.y} r={within + base.length / 2} />
                ))}
            </g>
          </svg>
        </OnMap>
      )}
      {mode === 'killZone' && table && (
        <>
          <KillZoneDrawing table={table} corners={zone} onChange={setZone} />
          <Hint>Drag a box on the map, or pick its corners one by one.</Hint>
        </>
      )}
      <Row>
        <Button
          tone="primary"
          whyNot={
            whyNot ||
            (!mode && 'Choose when they fire.') ||
            (mode === 'killZone' && zone.length < 3 && 'Draw the zone on the map first.')
          }
          onClick={() =>
            mode &&
            onSet({ mode, ...(mode === 'within' && { within }), ...(mode === 'killZone' && { zone }) })
          }
        >
          Set standing order
        </Button>
        {mode === 'killZone' && zone.length > 0 && (
          <Button onClick={() => setZone([])}>Clear the zone</Button>
        )}
      </Row>
    </Stack>
  );
}
