import { capitalised } from '@sandtable/battle';
import { pieceOf, withPose, type Point } from '@sandtable/battlefield';
import {
  moraleSchema,
  mostPoints,
  nameOf,
  unitMoraleSchema,
  unitOf,
  type Correction,
} from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { OnMap, useMapInput } from '../../map';
import { Button, Hint, Picker, Row } from '../../ui';
import type { ControlsProps } from '../game-ui';
import { dragOf } from '../shared';
import styles from './parts/parts.module.css';
import { Halos, Panel } from './parts/parts';
import { SightFrom } from './sight-tool';
import { Relocated } from './parts/soldier';
import type { PhoenixCommandTypes } from './types';

interface Choice {
  figure: string | null;
  /** Where he would be moved to. */
  at?: Point;
}

interface MarkerProps<Value> {
  label: string;
  values: readonly Value[];
  current: Value | null;
  onSet(value: Value): void;
}

function Marker<Value extends string | number>({
  label,
  values,
  current,
  onSet,
}: MarkerProps<Value>): ReactNode {
  return (
    <fieldset className={styles.marker}>
      <legend>{label}</legend>
      <Row gap={1}>
        {values.map((value) => (
          <Button
            key={value}
            size="small"
            pressed={value === current}
            onClick={() => value !== current && onSet(value)}
          >
            {capitalised(String(value))}
          </Button>
        ))}
      </Row>
    </fieldset>
  );
}

export function Corrections({
  view,
  giveOrder,
  busy,
}: ControlsProps<PhoenixCommandTypes, 'umpire'>): ReactNode {
  const [choice, choose] = useState<Choice>({ figure: null });
  const inPlay = view.figures.filter(({ fate }) => !fate);
  const figure = inPlay.find(({ id }) => id === choice.figure);
  const unit = figure && unitOf(view, figure.unit);
  const { at } = choice;
  useMapInput({
    onTap: ({ piece, point }) => choose(piece ? { figure: piece } : { ...choice, at: point }),
    grab: ({ piece }) =>
      piece ? dragOf(choice, (point) => ({ figure: piece, at: point }), choose) : undefined,
    onEscape: () => choose({ figure: null }),
  });
  async function correct(correction: Correction): Promise<void> {
    if ((await giveOrder(correction)).accepted) choose({ figure: choice.figure });
  }

  const { table } = view;
  const piece = table && figure && pieceOf(table, figure.id);
  const moved =
    table && piece && at ? { ...view, table: withPose(table, piece.id, { ...piece.pose, ...at }) } : view;
  return (
    <Panel title="Corrections" rule="corrections">
      {table && <Hint>Pick a figure to correct him or his unit, or drag him to another place.</Hint>}
      <Picker
        label="Figure"
        none="Nobody"
        options={inPlay.map(({ id, name, unit: its }) => ({ id, name: `${name}, ${nameOf(view, its)}` }))}
        value={figure?.id}
        onPick={(id) => choose({ figure: id })}
      />
      {figure && unit && (
        <>
          <Row>
            {table && (
              <Button
                tone="primary"
                disabled={busy}
                whyNot={!at && 'Drag him, or pick a place for him.'}
                onClick={() => at && void correct({ type: 'CorrectPosition', figure: figure.id, at })}
              >
                Move {figure.name}
              </Button>
            )}
            <Button
              tone="danger"
              disabled={busy}
              onClick={() => void correct({ type: 'RemoveFigure', figure: figure.id })}
            >
              Remove {figure.name}
            </Button>
          </Row>
          <Marker
            label={`Morale of ${figure.name}`}
            values={moraleSchema.options}
            current={figure.morale}
            onSet={(morale) => void correct({ type: 'CorrectMorale', figure: figure.id, morale })}
          />
          <Marker
            label={`Morale of ${unit.name}`}
            values={unitMoraleSchema.options}
            current={unit.morale}
            onSet={(morale) => void correct({ type: 'CorrectUnitMorale', unit: unit.id, morale })}
          />
          <Marker
            label={`CP of ${unit.name}`}
            values={Array.from({ length: mostPoints(unit) + 1 }, (_, points) => points)}
            current={unit.commandPoints}
            onSet={(points) => void correct({ type: 'CorrectCommandPoints', unit: unit.id, points })}
          />
          <SightFrom view={moved} figure={figure.id} />
          <OnMap>
            <Halos view={moved} figures={[figure]} tone="highlight" />
            {at && <Relocated view={moved} figures={[figure.id]} />}
          </OnMap>
        </>
      )}
    </Panel>
  );
}
