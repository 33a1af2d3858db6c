import { chainOf, WILD, type PromptOf } from '@sandtable/armour-battles';
import { counted, listed } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Button, DiceRow, Die, Hint, Icon, Row } from '../../../ui';
import { OrderButton, useControls } from '../parts/controls-context';
import { Panel } from '../parts/panel';
import styles from './dice-tray.module.css';

const indices = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Pressing the nth token takes the first n; pressing the last one taken gives it back. */
const countAfter = (taken: number, index: number): number => (taken === index + 1 ? index : index + 1);

export function ChainChoice({ prompt: { chains } }: { prompt: PromptOf<'ChainPrompt'> }): ReactNode {
  const [sixes, setSixes] = useState(0);
  const wild = chains.find(({ face }) => face === WILD)?.dice ?? 0;
  const inOrder = chains.toSorted((a, b) => Number(a.face === WILD) - Number(b.face === WILD));
  return (
    <Panel title="Play a Dice Chain" rule="command-pulses">
      {wild > 0 && chains.length > 1 && (
        <Row gap={1}>
          <strong>First add any 6s</strong>
          {indices(wild).map((index) => (
            <Button
              key={index}
              className={styles.token}
              label={`Add ${counted(index + 1, 'wild die', 'wild dice')}`}
              pressed={index < sixes}
              onClick={() => setSixes(countAfter(sixes, index))}
            >
              <Die face={WILD} size={24} look="wild" />
            </Button>
          ))}
        </Row>
      )}
      <Row className={styles.tray}>
        {inOrder.map(({ face, dice }) => {
          const joined = face === WILD ? 0 : sixes;
          const name = `Play ${counted(dice, 'die', 'dice')} showing ${face}`;
          return (
            <OrderButton
              key={face}
              className={styles.chain}
              label={joined > 0 ? `${name}, with ${counted(joined, 'wild die', 'wild dice')}` : name}
              order={{ type: 'PlayChain', face, sixes: joined }}
            >
              <DiceRow>
                {indices(dice + joined).map((index) =>
                  index < dice && face !== WILD ? (
                    <Die key={index} face={face} size={30} look="strong" />
                  ) : (
                    <Die key={index} face={WILD} size={30} look="wild" />
                  ),
                )}
              </DiceRow>
            </OrderButton>
          );
        })}
      </Row>
      <Hint>
        Dice that match form a chain. Each die pays for one order, or for one more move. Pick one chain to
        spend now: the rest wait until the enemy has played one.
      </Hint>
      {wild > 0 && (
        <Hint>
          A 6 is wild: it can join any chain. One that you keep can add a die to a shot, a Reaction Check or a
          rally.
        </Hint>
      )}
    </Panel>
  );
}

export interface Payment {
  /** The Staff Orders that go toward the cost. */
  staffOrders: number;
  /** Such as "1 die and 1 Staff Order". */
  price: string;
  tray: ReactNode;
}

/** The chain's dice pay first. The player can put Staff Orders in their place, on the tray. */
export function usePayment(cost: number, payer: 'either' | 'chain' | 'staff' = 'either'): Payment {
  const { view, seat } = useControls();
  const [offered, offer] = useState(0);
  const chain = chainOf(view, seat);
  const army = view.armies[seat];
  const needed = Math.max(0, cost - chain.length);
  const staffOrders = { either: Math.min(cost, Math.max(needed, offered)), chain: 0, staff: cost }[payer];
  const dice = cost - staffOrders;
  const parts = [
    dice > 0 && counted(dice, 'die', 'dice'),
    staffOrders > 0 && counted(staffOrders, 'Staff Order'),
  ];
  const kept = army.dice.filter((face) => face === WILD);

  const tray = (
    <div className={styles.tray} role="group" aria-label="Dice tray">
      <figure>
        <figcaption>Chain</figcaption>
        <div>
          {chain.length === 0 && 'Spent'}
          {chain.map((face, index) => (
            <span key={index} className={styles.die} data-spending={index < dice}>
              <Die face={face} size={26} look={face === WILD ? 'wild' : 'strong'} />
            </span>
          ))}
        </div>
      </figure>
      {kept.length > 0 && (
        <figure>
          <figcaption>Wild</figcaption>
          <div>
            {kept.map((face, index) => (
              <Die key={index} face={face} size={26} look="wild" />
            ))}
          </div>
        </figure>
      )}
      {army.staffOrders > 0 && (
        <figure>
          <figcaption>Staff Orders</figcaption>
          <div>
            {indices(army.staffOrders).map((index) =>
              payer === 'either' && index < cost ? (
                <Button
                  key={index}
                  size="small"
                  className={styles.token}
                  label={`Pay with ${counted(index + 1, 'Staff Order')}`}
                  pressed={index < staffOrders}
                  onClick={() => offer(countAfter(staffOrders, index))}
                >
                  <Icon name="flag" />
                </Button>
              ) : (
                <span key={index} className={styles.flag} data-spending={index < staffOrders}>
                  <Icon name="flag" />
                </span>
              ),
            )}
          </div>
        </figure>
      )}
    </div>
  );
  return { staffOrders, price: listed(parts.filter((part) => part !== false)), tray };
}
