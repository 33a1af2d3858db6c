import { armourBattles } from '@sandtable/armour-battles';
import type { Field } from '../clients/field';
import { seatBoth } from '../clients/seating';
import { Visitor } from '../clients/visitor';
import type { Receiver } from './receiver';

/** Sets up a battle in which red does nothing until his webhook tells him to, and gives what plays it. */
export async function correspondence(field: Field, receiver: Receiver): Promise<() => Promise<void>> {
  const players = { blue: await Visitor.guest(field), red: await Visitor.account(field, 'sample-red') };
  await receiver.subscribe(players.red, ['yourTurn', 'battleFinished']);
  const table = await seatBoth(field, players, armourBattles, { scenario: 'meeting-engagement' });
  // Until he has deployed it is his turn anyway, and an offer would be no news.
  await table.give('red', { type: 'Deploy' });
  return async () => {
    while (!field.calm.aborted) {
      await table.offerDraw();
      await receiver.awaitDelivery('battle.your_turn', `${table.id} at ${table.latestSeq}`);
      await table.declineDraw();
    }
    await table.concede();
    receiver.expect('battle.finished', table.id);
    await table.audit();
  };
}
