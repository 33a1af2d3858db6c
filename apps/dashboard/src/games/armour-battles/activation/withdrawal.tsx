import { mappedBattlefield, unitOf, type PromptOf } from '@sandtable/armour-battles';
import { useState, type ReactNode } from 'react';
import { Handle, Line, OnMap } from '../../../map';
import { Hint, inchMarks, Row } from '../../../ui';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { Ghost } from '../parts/marks';
import { Panel } from '../parts/panel';
import { UnitChips } from '../parts/pickers';

/** The referee asks only about a unit that passes cover on its way back. */
export function Withdrawal({ prompt }: { prompt: PromptOf<'ActivationPrompt'> }): ReactNode {
  const { view, giveOrder } = useControls();
  const [chosen, choose] = useState<string | null>(null);
  const options = prompt.units.find(({ unit }) => unit === chosen) ?? prompt.units[0];
  useOrderInput({
    onTap: ({ piece, handle }) => {
      const distance = options?.stops.find((stop) => handle === `stop:${stop}`);
      if (options && distance !== undefined)
        void giveOrder({ type: 'Withdraw', unit: options.unit, distance });
      else if (piece) choose(piece);
    },
  });
  if (!options) return null;
  const unit = unitOf(view, options.unit);
  return (
    <Panel title={`Where does ${unit.name} halt?`} rule="disengaging">
      {prompt.units.length > 1 && (
        <UnitChips
          label="Active group"
          units={prompt.units.map((each) => unitOf(view, each.unit))}
          chosen={[unit.id]}
          onPick={choose}
        />
      )}
      <Hint>It can stop in cover on the way, or go the whole distance.</Hint>
      <Row>
        {options.stops.map((distance, index, all) => (
          <OrderButton key={distance} order={{ type: 'Withdraw', unit: unit.id, distance }}>
            {index === all.length - 1 ? 'The whole' : 'In cover, after'} {inchMarks(distance)}
          </OrderButton>
        ))}
      </Row>
      <OnMap>
        {view.ground &&
          options.stops.map((distance) => {
            const { track } = mappedBattlefield.withdrawal(view, unit, distance);
            return (
              track && (
                <g key={distance} data-side={unit.side}>
                  <Line points={track.path} dashed />
                  <Ghost unit={unit} pose={track.pose} />
                  <Handle at={track.pose} handle={`stop:${distance}`} />
                </g>
              )
            );
          })}
      </OnMap>
    </Panel>
  );
}
