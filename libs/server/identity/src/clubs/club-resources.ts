import type { ClubResource } from '../permissions/club-rules';

const VISIBILITY = `CASE WHEN is_public THEN 'public' ELSE 'club' END AS visibility`;

export const CLUB: ClubResource = {
  what: 'club',
  sql: `SELECT id AS "clubId", ${VISIBILITY} FROM club WHERE id = $1`,
};

export const PLAYER: ClubResource = {
  what: 'player',
  sql: `SELECT club_id AS "clubId", ${VISIBILITY}, ARRAY[guest_id] AS people
        FROM player JOIN club ON club.id = club_id WHERE player.id = $1`,
};
