import type { Seat } from '@sandtable/battle';
import { useCallback, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { GiveOrder } from '../../games/game-ui';
import { Notice, RuleLink } from '../../ui';
import type { Feed } from '../feed/feed';
import { OrderSender, type Asking } from './order-sender';
import { ReasonDialog } from './reason-dialog';

export interface Orders {
  giveOrder: GiveOrder;
  /** True from the giving of an order until it is judged. */
  busy: boolean;
  /** The part of that time in which the server, and not the player, is awaited. */
  sending: boolean;
  asking: Asking | null;
  keeping: OrderSender['keeping'];
  /** The refusal, the wait for a connection, and the umpire's dialog. */
  feedback: ReactNode;
}

export function useOrders(feed: Feed, seat: Seat | null): Orders {
  const sender = OrderSender.of(feed);
  const { progress, asking, refusal } = useSyncExternalStore(sender.listen, sender.current);
  const [wantsReason, setWantsReason] = useState<{ settle(reason: string | null): void } | null>(null);
  useEffect(() => sender.resume(), [sender]);

  const giveOrder = useCallback<GiveOrder>(
    async (order, extras) => {
      let reason: string | null | undefined = extras?.reason;
      if (seat === 'umpire' && !reason) {
        reason = await new Promise<string | null>((settle) => setWantsReason({ settle }));
        setWantsReason(null);
      }
      return seat && reason !== null
        ? sender.give(seat, order, reason, extras?.answers)
        : { accepted: false, message: null };
    },
    [sender, seat],
  );

  const feedback = (
    <>
      {progress === 'offline' && (
        <Notice tone="warning">Your order will be sent as soon as the connection is back.</Notice>
      )}
      {refusal && (
        <Notice tone="danger" onDismiss={sender.dismiss}>
          {refusal.message} {refusal.rule && <RuleLink rule={refusal.rule} />}
        </Notice>
      )}
      {wantsReason && <ReasonDialog onReason={wantsReason.settle} onClose={() => wantsReason.settle(null)} />}
    </>
  );
  const busy = progress !== 'idle';
  return {
    giveOrder,
    busy,
    sending: busy && progress !== 'asking',
    asking,
    keeping: sender.keeping,
    feedback,
  };
}
