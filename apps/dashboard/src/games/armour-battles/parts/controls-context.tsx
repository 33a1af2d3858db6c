import { refusalOf, type OrderInput, type View } from '@sandtable/armour-battles';
import type { Side } from '@sandtable/battle';
import { createContext, useContext, type ReactNode } from 'react';
import { useMapInput, type MapInput } from '../../../map';
import { Button, type ButtonProps } from '../../../ui';
import type { GiveOrder } from '../../game-ui';

/** What every panel of a commander's controls works with. */
export interface Desk {
  view: View;
  seat: Side;
  giveOrder: GiveOrder<OrderInput>;
  busy: boolean;
  /** False while the map is lent to the standing orders or the field of view. */
  hasMap: boolean;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error('This panel belongs inside the Armour Battles controls.');
  return desk;
}

export function useOrderInput(input: MapInput | null): void {
  useMapInput(useDesk().hasMap ? input : null);
}

/** A button that waits while an order is on its way. Unlike a disabled one, it keeps the keyboard's focus. */
export function DeskButton(props: ButtonProps): ReactNode {
  const { busy } = useDesk();
  return <Button {...props} {...(busy && { 'aria-disabled': true, onClick: undefined })} />;
}

/** Gives an order; or, if the rules would refuse it, is disabled and says why. */
export function OrderButton({ order, whyNot, ...rest }: { order: OrderInput } & ButtonProps): ReactNode {
  const { view, seat, giveOrder } = useDesk();
  return (
    <DeskButton
      whyNot={whyNot || refusalOf(view, seat, order)?.message}
      onClick={() => void giveOrder(order)}
      {...rest}
    />
  );
}
