import { armourBattles } from '@sandtable/armour-battles';
import { FREE_ORDERS } from '@sandtable/battle';
import type { System } from '../clients/system';
import { seatBoth } from '../clients/seating';
import type { PlayedBattle } from '../clients/played-battle';
import { RetryingClient } from '../clients/retrying-client';
import type { WebhookAudit } from './webhook-audit';

/** Sets up battles in which red does nothing until a webhook says to, and gives what plays them. */
export async function correspondence(system: System, webhooks: WebhookAudit): Promise<() => Promise<void>> {
  const players = {
    blue: await RetryingClient.guest(system),
    red: await RetryingClient.account(system, 'sample-red'),
  };
  await webhooks.subscribe(players.red, ['yourTurn', 'battleFinished']);
  async function open(): Promise<PlayedBattle> {
    const table = await seatBoth(system, players, armourBattles, { scenario: 'meeting-engagement' });
    // Until red has deployed it is their turn anyway, and an offer would be no news.
    await table.give('red', { type: 'Deploy' });
    return table;
  }
  async function play(table: PlayedBattle): Promise<void> {
    for (let offers = 0; offers < FREE_ORDERS.interruptions && !system.faultsOver.aborted; offers++) {
      await table.offerDraw();
      await webhooks.awaitDelivery('battle.your_turn', `${table.id} at ${table.latestSeq}`);
      await table.declineDraw();
    }
    await table.concede();
    webhooks.expect('battle.finished', table.id);
    await table.audit();
  }
  const first = await open();
  return async () => {
    await play(first);
    while (!system.faultsOver.aborted) await play(await open());
  };
}
