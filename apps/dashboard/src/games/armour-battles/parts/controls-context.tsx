import { refusalOf, type OrderInput, type View } from '@sandtable/armour-battles';
import type { Side } from '@sandtable/battle';
import { createContext, useContext, type ReactNode } from 'react';
import { useMapInput, type MapInput } from '../../../map';
import { Button, type ButtonProps } from '../../../ui';
import type { GiveOrder } from '../../game-ui';

/** What every panel of a commander's controls works with. */
export interface ControlsState {
  view: View;
  seat: Side;
  giveOrder: GiveOrder<OrderInput>;
  busy: boolean;
  /** False while the map is lent to the standing orders or the field of view. */
  hasMap: boolean;
}

export const ControlsContext = createContext<ControlsState | null>(null);

export function useControls(): ControlsState {
  const controls = useContext(ControlsContext);
  if (!controls) throw new Error('This panel belongs inside the Armour Battles controls.');
  return controls;
}

export function useOrderInput(input: MapInput | null): void {
  useMapInput(useControls().hasMap ? input : null);
}

/** A button that waits while an order is on its way. Unlike a disabled one, it keeps the keyboard's focus. */
export function BusyButton(props: ButtonProps): ReactNode {
  const { busy } = useControls();
  return <Button {...props} {...(busy && { 'aria-disabled': true, onClick: undefined })} />;
}

/** Gives an order; or, if the rules would refuse it, is disabled and says why. */
export function OrderButton({ order, whyNot, ...rest }: { order: OrderInput } & ButtonProps): ReactNode {
  const { view, seat, giveOrder } = useControls();
  return (
    <BusyButton
      whyNot={whyNot || refusalOf(view, seat, order)?.message}
      onClick={() => void giveOrder(order)}
      {...rest}
    />
  );
}
