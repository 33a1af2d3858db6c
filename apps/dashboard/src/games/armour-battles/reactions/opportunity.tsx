import {
  oddsOf,
  unitOf,
  type OrderInput,
  type PromptOf,
  type ShotChance,
  type View,
} from '@sandtable/armour-battles';
import { useState, type ReactNode } from 'react';
import { Handle, Label, Line, OnMap, usePixel } from '../../../map';
import { Choices, inchMarks, OddsView, Row } from '../../../ui';
import { Consequences } from '../../shared';
import { damageInWords, withDamage } from '../parts/chances';
import { OrderButton, useControls, useOrderInput } from '../parts/controls-context';
import { ExtraDice } from '../parts/extra-dice';
import { Ghost, Halo, poseOf, useInSight } from '../parts/marks';
import { Panel } from '../parts/panel';
import { NO_EXTRAS, UnitChips } from '../parts/pickers';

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
  const pixel = usePixel();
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
  const fireAt = (at: number, chosen = extras): OrderInput => ({
    type: 'OpportunityFire',
    unit: firer.id,
    at,
    ...chosen,
    scoot: canScoot && chosen.scoot,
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
      <Consequences
        of={[
          ['Fire', `${damageInWords(odds)}. It is ${firer.name}’s one shot of this turn.`],
          ['Hold fire', `${target.name} goes on. You keep the shot for a later chance, or your own pulse.`],
        ]}
      />
      {firers.length > 1 && (
        <UnitChips
          label="Units with a shot"
          units={firers.map((each) => unitOf(view, each))}
          chosen={[firer.id]}
          note={({ id: unit }) => damageInWords(oddsOf(view, { type: 'OpportunityFire', unit }))}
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
            label: `${placeInWords(each)}: ${damageInWords(oddsOf(view, fireAt(each.at)))}`,
          }))}
        value={chance.at}
        onChange={(at) => pick({ unit: firer.id, at })}
      />
      {odds && <OddsView odds={withDamage(odds)} />}
      <ExtraDice
        open={{ ...prompt, scoot: canScoot }}
        value={{ ...extras, scoot: canScoot && extras.scoot }}
        onChange={setExtras}
        oddsWith={(chosen) => oddsOf(view, fireAt(chance.at, chosen))}
      />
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
            <Label at={chance.pose} dy={-target.profile.base.length / 2 / pixel - 24} boxed>
              {damageInWords(odds)}
            </Label>
          </g>
        </OnMap>
      )}
    </Panel>
  );
}
