import { viewerOf, type ClubResource, type Permission } from '@sandtable/server-identity';

const OWNER = `club_id AS "clubId", 'private' AS visibility, ARRAY[guest_id] AS people`;

const WEBHOOK: ClubResource = { what: 'webhook', sql: `SELECT ${OWNER} FROM webhook WHERE id = $1` };

const DELIVERY: ClubResource = {
  what: 'delivery',
  sql: `SELECT ${OWNER} FROM webhook JOIN webhook_delivery AS delivery ON webhook_id = webhook.id
        WHERE delivery.id = $1`,
};

/** The person who owns it, or the organisers of the club that does. */
export function webhookOwner(argument?: string): Permission {
  return viewerOf(WEBHOOK, argument);
}

export const deliveryOwner = viewerOf(DELIVERY);
