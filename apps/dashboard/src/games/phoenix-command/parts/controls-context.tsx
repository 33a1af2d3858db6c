import { refusalOf, type Order } from '@sandtable/phoenix-command';
import { createContext, useContext, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../../../ui';
import type { ControlsProps } from '../../game-ui';
import type { PhoenixCommandTypes } from '../types';

export interface ControlsState extends ControlsProps<PhoenixCommandTypes> {
  /** True while the map is lent to the sight tool or to a standing order. */
  isMapLent: boolean;
}

export const ControlsContext = createContext<ControlsState | null>(null);

/** The seat's view and prompts, and its way to give orders. */
export function useControls(): ControlsState {
  const command = useContext(ControlsContext);
  if (!command) throw new Error('This belongs inside the controls of a side.');
  return command;
}

/** Gives an order, or is disabled with the refusal that the referee would give. */
export function OrderButton({ order, whyNot, ...rest }: ButtonProps & { order: Order }): ReactNode {
  const { view, prompts, giveOrder, busy } = useControls();
  return (
    <Button
      whyNot={whyNot || refusalOf(view, prompts, order)?.message}
      disabled={busy}
      onClick={() => void giveOrder(order)}
      {...rest}
    />
  );
}
