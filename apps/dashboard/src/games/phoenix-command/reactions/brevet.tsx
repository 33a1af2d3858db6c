import { capitalised, listed } from '@sandtable/battle';
import { figureOf, nameOf, whoWouldStraggle, type PromptOf, type View } from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { OnMap, useMapInput } from '../../../map';
import { Choices, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Halos, Panel } from '../parts/parts';
import { useInSight } from '../parts/use-in-sight';

function prospectsOf(view: View, leader: string): string {
  const { unit, morale } = figureOf(view, leader);
  const units = view.units.map((each) => (each.id === unit ? { ...each, leader, inCommand: true } : each));
  const far = view.table ? whoWouldStraggle({ ...view, units }, unit, []).map(({ name }) => name) : [];
  return capitalised(morale) + (far.length > 0 ? `; too far from ${listed(far)}` : '');
}

export function Brevet({ prompt: { unit, figures } }: { prompt: PromptOf<'BrevetPrompt'> }): ReactNode {
  const { view, isMapLent } = useControls();
  const [chosen, choose] = useState<string>();
  const figure = figures.find((id) => id === chosen) ?? figures[0] ?? '';
  useInSight(view, [unit]);
  useMapInput(isMapLent ? null : { onTap: ({ piece }) => piece && figures.includes(piece) && choose(piece) });
  return (
    <Panel title={`Who leads ${nameOf(view, unit)}?`} rule="breveting">
      <p>
        It has lost its leader. The new one must bank a CP and spend it to take command before the unit can
        act again.
      </p>
      <Choices
        label="New leader"
        hideLabel
        options={figures.map((id) => ({ value: id, label: nameOf(view, id), hint: prospectsOf(view, id) }))}
        value={figure}
        onChange={choose}
      />
      <Row>
        <OrderButton order={{ type: 'Brevet', unit, figure }} tone="primary">
          Brevet {nameOf(view, figure)}
        </OrderButton>
      </Row>
      <OnMap under>
        <Halos view={view} figures={[{ id: figure }]} tone="highlight" />
      </OnMap>
    </Panel>
  );
}
