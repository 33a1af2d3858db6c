import type { BattleView, Side } from '@sandtable/battle';
import { useState, type ReactNode } from 'react';
import { Dialog, DialogButton, Hint, Notice, Picker, RuleLink, Stack } from '../../ui';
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
  const [refusal, setRefusal] = useState<string | null>(null);
  if (!prompt) return null;
  // The dialog covers the place where a refusal usually shows.
  async function pick(matter: string, choice: string): Promise<void> {
    const outcome = await orders.giveOrder({ type: 'SetAwayOrder', matter, choice });
    setRefusal(outcome.accepted ? null : (outcome.message ?? 'Another order was on its way.'));
  }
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
            {refusal && (
              <Notice tone="danger" onDismiss={() => setRefusal(null)}>
                Your choice was not saved. {refusal}
              </Notice>
            )}
            {prompt.matters.map(({ id: matter, name, chosen, choices }) => (
              <Stack key={matter} gap={1}>
                <Picker
                  label={name}
                  options={choices}
                  value={chosen}
                  onPick={(choice) => void pick(matter, choice)}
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
