import {
  oddsOf,
  unitOf,
  type OrderInput,
  type PromptOf,
  type ShotChance,
  type View,
} from '@sandtable/armour-battles';
import { useState, type ReactNode } from 'react';
import { Handle, Line, OnMap } from '../../../map';
import { Choices, Hint, inchMarks, OddsView, percent, Row } from '../../../ui';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { Ghost, Halo, poseOf, useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import { NO_EXTRAS, ShotToggles, UnitChips } from '../parts/pickers';

const DOINGS = { move: 'is moving', scoot: 'is pulling back', fire: 'has opened fire' };

export function exposureInWords(view: View): string {
  return view.exposure ? `${unitOf(view, view.exposure.unit).name} ${DOINGS[view.exposure.cause]}` : '';
}

function placeInWords({ at, aim }: ShotChance): string {
  const parts = [
    at === 0 ? 'Where it stands' : `After ${inchMarks(at)}`,
    aim && `${aim.band} range`,
    aim?.onFlank && 'flank',
    aim?.inCover && 'in cover',
    aim?.uphill && 'uphill',
  ];
  return parts.filter(Boolean).join(', ');
}

export function Opportunity({ prompt }: { prompt: PromptOf<'OpportunityPrompt'> }): ReactNode {
  const { view, seat, hasMap } = useControls();
  const [picked, pick] = useState<{ unit: string; at?: number }>();
  const [extras, setExtras] = useState(NO_EXTRAS);
  const firers = [...new Set(prompt.chances.map(({ unit }) => unit))];
  const id = firers.find((each) => each === picked?.unit) ?? firers[0];
  const chances = prompt.chances.filter(({ unit }) => unit === id);
  const chance = chances.find(({ at }) => at === picked?.at) ?? chances[0];
  useInSight('opportunity', view, [prompt.target, ...firers]);
  useOrderInput({
    onTap: ({ piece, handle }) => {
      const place = chances.find(({ at }) => handle === `chance:${at}`);
      if (place) pick(place);
      else if (piece && firers.includes(piece)) pick({ unit: piece });
    },
  });
  const target = unitOf(view, prompt.target);
  if (!chance) return null;

  const firer = unitOf(view, chance.unit);
  const canScoot = firer.profile.special.includes('shootAndScoot');
  const fireAt = (at: number): OrderInput => ({
    type: 'OpportunityFire',
    unit: firer.id,
    at,
    ...extras,
    scoot: canScoot && extras.scoot,
  });
  const odds = oddsOf(view, fireAt(chance.at));
  const from = poseOf(view, firer.id);
  return (
    <Panel title={`${exposureInWords(view)}. Fire at it?`} rule="opportunity-fire">
      <Row>
        <OrderButton tone="primary" icon="target" order={fireAt(chance.at)}>
          Fire with {firer.name}
        </OrderButton>
        <OrderButton order={{ type: 'HoldFire' }}>Hold fire</OrderButton>
      </Row>
      {firers.length > 1 && (
        <UnitChips
          label="Units with a shot"
          units={firers.map((each) => unitOf(view, each))}
          chosen={[firer.id]}
          onPick={(unit) => pick({ unit })}
        />
      )}
      <Choices
        label="Where to catch it"
        hideLabel
        options={chances
          .toSorted((a, b) => a.at - b.at)
          .map((each) => ({
            value: each.at,
            label: `${placeInWords(each)}: ${percent(oddsOf(view, fireAt(each.at))?.outcomes[0]?.chance ?? 0)}`,
          }))}
        value={chance.at}
        onChange={(at) => pick({ unit: firer.id, at })}
      />
      {odds && <OddsView odds={odds} />}
      <ShotToggles open={prompt} canScoot={canScoot} value={extras} onChange={setExtras} />
      <Hint>A unit fires once a turn: this would be its shot.</Hint>
      {hasMap && from && chance.pose && (
        <OnMap>
          <g data-side={seat}>
            <Halo unit={firer} at={from} />
            {chance.at > 0 && <Ghost unit={target} pose={chance.pose} />}
            <Line points={[from, chance.pose]} tone="ink" dashed arrow />
            {chances.map(
              ({ at, pose }) =>
                pose && (
                  <Handle
                    key={at}
                    at={pose}
                    handle={`chance:${at}`}
                    tone={at === chance.at ? 'highlight' : 'ink'}
                  />
                ),
            )}
          </g>
        </OnMap>
      )}
    </Panel>
  );
}
