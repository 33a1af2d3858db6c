import { armourBattles } from '@sandtable/armour-battles';
import { FREE_ORDERS } from '@sandtable/battle';
import type { Field } from '../clients/field';
import { seatBoth } from '../clients/seating';
import type { Table } from '../clients/table';
import { Visitor } from '../clients/visitor';
import type { Receiver } from './receiver';

/** Sets up battles in which red does nothing until a webhook says to, and gives what plays them. */
export async function correspondence(field: Field, receiver: Receiver): Promise<() => Promise<void>> {
  const players = { blue: await Visitor.guest(field), red: await Visitor.account(field, 'sample-red') };
  await receiver.subscribe(players.red, ['yourTurn', 'battleFinished']);
  async function open(): Promise<Table> {
    const table = await seatBoth(field, players, armourBattles, { scenario: 'meeting-engagement' });
    // Until red has deployed it is their turn anyway, and an offer would be no news.
    await table.give('red', { type: 'Deploy' });
    return table;
  }
  async function play(table: Table): Promise<void> {
    for (let offers = 0; offers < FREE_ORDERS.interruptions && !field.calm.aborted; offers++) {
      await table.offerDraw();
      await receiver.awaitDelivery('battle.your_turn', `${table.id} at ${table.latestSeq}`);
      await table.declineDraw();
    }
    await table.concede();
    receiver.expect('battle.finished', table.id);
    await table.audit();
  }
  const first = await open();
  return async () => {
    await play(first);
    while (!field.calm.aborted) await play(await open());
  };
}
