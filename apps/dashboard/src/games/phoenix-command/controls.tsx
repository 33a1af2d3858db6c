import type { Prompt } from '@sandtable/phoenix-command';
import { useState, type ReactNode } from 'react';
import { Button, Row } from '../../ui';
import type { ControlsProps } from '../game-ui';
import { Activation } from './activation/activation';
import { Queue } from './activation/queue';
import { ControlsContext } from './parts/controls-context';
import styles from './parts/parts.module.css';
import { Deployment } from './deployment';
import { March } from './activation/march';
import { Brevet } from './reactions/brevet';
import { Interrupt } from './reactions/interrupt';
import { Melee } from './reactions/melee';
import { StandingOrders } from './reactions/standing-orders';
import { TakeCover } from './reactions/take-cover';
import { CallInterrupt, ConfirmAction, Reveal } from './real-table/declarations';
import { SightTool } from './sight-tool';
import type { PhoenixCommandTypes } from './types';

function Answer({ prompt }: { prompt: Prompt }): ReactNode {
  switch (prompt.type) {
    case 'DeployPrompt':
      return <Deployment prompt={prompt} />;
    case 'StrategicMovementPrompt':
      return <March prompt={prompt} />;
    case 'ActivationPrompt':
      return <Activation prompt={prompt} />;
    case 'InterruptPrompt':
      return <Interrupt key={`${prompt.unit} ${prompt.against}`} prompt={prompt} />;
    case 'TakeCoverPrompt':
      return <TakeCover prompt={prompt} />;
    case 'MeleePrompt':
      return <Melee key={JSON.stringify(prompt.attacks)} prompt={prompt} />;
    case 'BrevetPrompt':
      return <Brevet prompt={prompt} />;
    case 'ConfirmActionPrompt':
      return <ConfirmAction prompt={prompt} />;
    case 'CallInterruptPrompt':
      return <CallInterrupt prompt={prompt} />;
    case 'RevealPrompt':
      return <Reveal prompt={prompt} />;
    case 'StandingOrdersPrompt':
      return null;
  }
}

export function Controls(props: ControlsProps<PhoenixCommandTypes>): ReactNode {
  const { view, prompts } = props;
  const [aside, setAside] = useState<'sight' | 'standingOrders' | null>(null);
  const toggle = (which: typeof aside): void => setAside(aside === which ? null : which);
  const due = prompts.find(({ required }) => required);
  const standing = prompts.find((prompt) => prompt.type === 'StandingOrdersPrompt');
  return (
    <ControlsContext value={{ ...props, isMapLent: aside !== null }}>
      {view.phase === 'operations' && !due && <Queue view={view} />}
      {prompts.map((prompt) => (
        <Answer key={prompt.type} prompt={prompt} />
      ))}
      {standing && (
        <Row gap={1} className={styles.asides}>
          <Button size="small" icon="eye" pressed={aside === 'sight'} onClick={() => toggle('sight')}>
            Sight and range
          </Button>
          <Button
            size="small"
            icon="target"
            pressed={aside === 'standingOrders'}
            onClick={() => toggle('standingOrders')}
          >
            Standing orders
          </Button>
        </Row>
      )}
      {aside === 'sight' && <SightTool view={view} onDone={() => setAside(null)} />}
      {aside === 'standingOrders' && standing && (
        <StandingOrders
          units={standing.units}
          first={due && 'unit' in due ? due.unit : view.activation?.unit}
          onDone={() => setAside(null)}
        />
      )}
    </ControlsContext>
  );
}
