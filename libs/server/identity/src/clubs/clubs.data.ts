import { nameKey } from '@sandtable/competition';
import type { PersonalData } from '../hooks/personal-data';
import type { IdentityHooks } from '../hooks/identity-hooks';
import { audit } from './audit';
import { lockClub } from './club-store';
import { PlayerRow } from './clubs.entities';
import { freeName } from './joining';

export const clubData = (hooks: IdentityHooks): PersonalData => ({
  name: 'clubs',

  export: async (manager, guestId) => ({
    memberships: await manager.query<unknown>(
      `SELECT name AS club, role, membership.created_at AS "joinedAt"
       FROM membership JOIN club ON id = club_id WHERE guest_id = $1 ORDER BY name`,
      [guestId],
    ),
    requestsToJoin: await manager.query<unknown>(
      `SELECT name AS club, message, join_request.created_at AS at, declined_at AS "declinedAt"
       FROM join_request JOIN club ON club.id = club_id WHERE guest_id = $1 ORDER BY at`,
      [guestId],
    ),
    rosterPlaces: await manager.query<unknown>(
      `SELECT club.name AS club, player.name, home_club AS "homeClub", starting_rating AS "startingRating"
       FROM player JOIN club ON club.id = club_id WHERE $1 IN (guest_id, former_guest_id) ORDER BY club.name`,
      [guestId],
    ),
    actions: await manager.query<unknown>(
      `SELECT name AS club, audit_entry.created_at AS at, action, reason
       FROM audit_entry JOIN club ON club.id = club_id WHERE actor_id = $1 ORDER BY at`,
      [guestId],
    ),
  }),

  /** Their places stay, under other names, so that every result stands. What other people typed is left alone. */
  erase: async (manager, guestId) => {
    const places = await manager.find(PlayerRow, {
      where: [{ guestId }, { formerGuestId: guestId }],
      order: { clubId: 'ASC' },
    });
    for (const { id, clubId, name: own } of places) {
      await lockClub(manager, clubId);
      const name = await freeName(manager, clubId, (turn) => `Former player ${turn}`);
      await manager.update(PlayerRow, { id }, { name, nameKey: nameKey(name), homeClub: null });
      await hooks.battles.renameSeats(manager, clubId, own, name);
      const summary = `An account was erased. Its place on the roster is now "${name}".`;
      await audit(manager, { clubId, actor: null, action: 'account-erased', summary });
    }
  },
});
