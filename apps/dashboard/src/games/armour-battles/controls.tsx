import { unitsOnTable, type Prompt, type PromptOf, type View } from '@sandtable/armour-battles';
import { Fragment, useMemo, useState, type ReactNode } from 'react';
import { Button, Row, Stack } from '../../ui';
import { useDraft } from '../drafts';
import type { ControlsProps } from '../game-ui';
import { ActivationPanel } from './activation/activation-panel';
import { Withdrawal } from './activation/withdrawal';
import { ChainChoice } from './orders/dice-tray';
import { Logistics, Maintenance } from './orders/fire-missions';
import { OrdersPanel } from './orders/orders-panel';
import { Deployment, withDeployment, type Changes } from './deployment';
import { ControlsContext } from './parts/controls-context';
import styles from './parts/parts.module.css';
import { Defence } from './reactions/defence';
import { Opportunity } from './reactions/opportunity';
import { StandingOrders } from './reactions/standing-orders';
import { RealActivation } from './real-table/activation';
import { CallingFire, Confirmation, Spotted } from './real-table/declarations';
import { useRememberedGroups } from './real-table/last-groups';
import { SightTool } from './sight-tool';
import type { ArmourBattlesTypes } from './types';

type Tool = 'standing' | 'sight';

function panelFor(prompt: Prompt, view: View): ReactNode {
  switch (prompt.type) {
    case 'MaintainPrompt':
      return <Maintenance prompt={prompt} />;
    case 'LogisticsPrompt':
      return <Logistics prompt={prompt} />;
    case 'ChainPrompt':
      return <ChainChoice key={JSON.stringify([view.turn, prompt])} prompt={prompt} />;
    case 'OrdersPrompt':
      return <OrdersPanel key={JSON.stringify([view.turn, prompt])} prompt={prompt} />;
    case 'ActivationPrompt':
      return !prompt.canEnd && <Withdrawal prompt={prompt} />;
    case 'OpportunityPrompt':
      return view.ground ? (
        <Opportunity key={JSON.stringify(prompt)} prompt={prompt} />
      ) : (
        <CallingFire key={JSON.stringify(prompt)} prompt={prompt} />
      );
    case 'DefencePrompt':
      return <Defence key={JSON.stringify(view.attacks)} prompt={prompt} />;
    case 'ConfirmPrompt':
      return <Confirmation prompt={prompt} />;
    case 'SpottedPrompt':
      return <Spotted prompt={prompt} />;
    default:
      return null;
  }
}

export function Controls({
  view: given,
  seat,
  prompts,
  giveOrder,
  busy,
}: ControlsProps<ArmourBattlesTypes>): ReactNode {
  const [tool, setTool] = useState<Tool | null>(null);
  const [changes, setChanges] = useDraft<Changes>('deployment', [], 'any');
  const find = <Type extends Prompt['type']>(type: Type): PromptOf<Type> | undefined =>
    prompts.find((prompt): prompt is PromptOf<Type> => prompt.type === type);
  const isDeploying = find('DeployPrompt') !== undefined;
  const view = useMemo(
    () => (isDeploying ? withDeployment(given, changes) : given),
    [isDeploying, given, changes],
  );
  const { activation, pulse, ground } = view;
  const isManoeuvring = activation && pulse?.side === seat && activation.order !== 'disengage';
  const Manoeuvres = ground ? ActivationPanel : RealActivation;
  useRememberedGroups(view);
  const standing = find('StandingOrdersPrompt')?.units ?? [];
  const toggle = (which: Tool): void => setTool(tool === which ? null : which);

  return (
    <ControlsContext value={{ view, seat, giveOrder, busy, hasMap: tool === null }}>
      <Stack data-side={seat}>
        <Stack hidden={tool !== null} className={styles.panels}>
          {isDeploying && <Deployment changes={changes} onChange={setChanges} />}
          {isManoeuvring && (
            <Manoeuvres
              key={[view.turn, pulse.number, activation.members[0]?.unit].join()}
              prompt={find('ActivationPrompt')}
            />
          )}
          {prompts.map((prompt) => (
            <Fragment key={prompt.type}>{panelFor(prompt, view)}</Fragment>
          ))}
        </Stack>
        {tool && (
          <Button
            icon="back"
            tone={prompts.some(({ required }) => required) ? 'primary' : 'plain'}
            onClick={() => setTool(null)}
          >
            Back to your orders
          </Button>
        )}
        {tool === 'standing' && <StandingOrders ids={standing} />}
        {tool === 'sight' && ground && (
          <SightTool view={view} table={ground.table} first={unitsOnTable(view, seat)[0]?.id} />
        )}
        <Row gap={1} className={styles.tools}>
          {standing.length > 0 && (
            <Button
              tone="quiet"
              size="small"
              icon="pencil"
              pressed={tool === 'standing'}
              onClick={() => toggle('standing')}
            >
              Standing orders
            </Button>
          )}
          {ground && (
            <Button
              tone="quiet"
              size="small"
              icon="eye"
              pressed={tool === 'sight'}
              onClick={() => toggle('sight')}
            >
              Field of view
            </Button>
          )}
        </Row>
      </Stack>
    </ControlsContext>
  );
}
