import type { BattleView, Side } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { Dialog, DialogButton, Hint, Picker, RuleLink, Stack } from '../../ui';
import { commonPrompt } from './prompts';
import type { Orders } from './use-orders';

/** In a correspondence battle, what a side does while its opponent is moving. */
export function AwayOrders({
  state,
  side,
  orders,
}: {
  state: BattleView;
  side: Side;
  orders: Orders;
}): ReactNode {
  const prompt = commonPrompt(state, side, 'AwayOrdersPrompt');
  if (!prompt) return null;
  return (
    <DialogButton
      tone="quiet"
      size="small"
      icon="clock"
      dialog={(close) => (
        <Dialog title="Away orders" onClose={close}>
          <Stack>
            <Hint>
              While your opponent is moving, these answer for you, so that the battle need not wait. In your
              own moves you are always asked. They are secret, and a change holds at once.{' '}
              <RuleLink rule="battles#correspondence" />
            </Hint>
            {prompt.matters.map(({ id: matter, name, chosen, choices }) => (
              <Stack key={matter} gap={1}>
                <Picker
                  label={name}
                  options={choices}
                  value={chosen}
                  onPick={(choice) => void orders.giveOrder({ type: 'SetAwayOrder', matter, choice })}
                />
                <Hint>{choices.find(({ id }) => id === chosen)?.effect}</Hint>
              </Stack>
            ))}
          </Stack>
        </Dialog>
      )}
    >
      Away orders
    </DialogButton>
  );
}
