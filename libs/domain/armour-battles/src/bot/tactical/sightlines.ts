import { chargeMemos, Memo } from '@sandtable/battle';
import { gap, isBehindFrontEdge, levelAt, sees, type Piece, type Table } from '@sandtable/battlefield';
import { SIGHT } from '../../battlefield/ground';
import { isInCover } from '../../battlefield/shots';

/** How a place and an enemy lie to each other. Friends in the way are left out, since they move. */
export interface Sightline {
  range: number;
  isCovered: boolean;
  enemyIsCovered: boolean;
  flanksEnemy: boolean;
  /** How much higher the enemy stands. */
  rise: number;
}

/** Null where the two cannot see each other. */
export type Outlook = (place: Piece) => Sightline | null;

export function sightline(table: Table, place: Piece, enemy: Piece): Sightline | null {
  if (!sees(table, place, enemy, SIGHT)) return null;
  return {
    range: gap(place, enemy),
    isCovered: isInCover(table, enemy.pose, place),
    enemyIsCovered: isInCover(table, place.pose, enemy),
    flanksEnemy: isBehindFrontEdge(place, enemy),
    rise: levelAt(table, enemy.pose) - levelAt(table, place.pose),
  };
}

// Sight is the dearest question that the bot asks, and an answer holds until the enemy or the smoke moves.
const outlooks = new Memo<Piece, { table: Table; outlook: Outlook }>();

export function outlookOf(table: Table, enemy: Piece): Outlook {
  const known = outlooks.get(enemy);
  if (known?.table.smoke === table.smoke && known.table.terrain === table.terrain) return known.outlook;
  const lines = new Map<Piece, Sightline | null>();
  const outlook: Outlook = (place) => {
    let line = lines.get(place);
    if (line === undefined) {
      chargeMemos();
      lines.set(place, (line = sightline(table, place, enemy)));
    }
    return line;
  };
  outlooks.set(enemy, { table, outlook });
  return outlook;
}
