import type { PersonalData } from '@sandtable/server-identity';

export const chatData: PersonalData = {
  name: 'chat',
  export: (manager, guestId) =>
    manager.query(
      `SELECT battle_id AS battle, seat, text, sent_at AS "sentAt" FROM chat_message WHERE guest_id = $1 ORDER BY sent_at`,
      [guestId],
    ),
  merge: (manager, { from, to, exceptBattles }) =>
    manager.query('UPDATE chat_message SET guest_id = $2 WHERE guest_id = $1 AND battle_id <> ALL($3)', [
      from,
      to,
      exceptBattles,
    ]),
};
