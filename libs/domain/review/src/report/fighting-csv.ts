// Flat tables of many battles' shots and losses. Each row says which battle it is from.
import type { Place, Side } from '@sandtable/battle';
import { distance, inches } from '@sandtable/battlefield';
import type { Attack, FightingReview, Loss, ServiceRecord } from '../analysis';
import { csvHeader, csvLines, timeCell, type Cell } from './writing/csv';

export type FightingTable = 'shots' | 'losses';

/** What a review does not know of its battle. */
export interface BattleLabels {
  id: string;
  game: string;
  scenario: string;
  closedAt: number;
  players: Partial<Record<Side, string | null>>;
}

interface Context {
  battle: BattleLabels;
  review: FightingReview;
  records: Map<string | null, ServiceRecord>;
}

type Columns<Row> = Record<string, (row: Row, context: Context) => Cell>;

const inInches = (length: number): number => length / inches(1);

const COMMON: Columns<Attack | Loss> = {
  Battle: (_, { battle }) => battle.id,
  Game: (_, { battle }) => battle.game,
  Scenario: (_, { battle }) => battle.scenario,
  'Closed (UTC)': (_, { battle }) => timeCell(battle.closedAt),
  Entry: ({ seq }) => seq,
  Turn: ({ turn }) => turn,
  Side: ({ side }) => side,
  Force: ({ side }, { review }) => review.sides[side],
  Player: ({ side }, { battle }) => battle.players[side],
};

function combatant<Row>(title: string, idOf: (row: Row) => string | null): Columns<Row> {
  return {
    [`${title} id`]: idOf,
    [title]: (row, { records }) => records.get(idOf(row))?.name,
    [`${title} type`]: (row, { records }) => records.get(idOf(row))?.profile,
  };
}

function place<Row>(title: string, placeOf: (row: Row) => Place | null): Columns<Row> {
  const along = (axis: keyof Place) => (row: Row) => {
    const at = placeOf(row);
    return at && inInches(at[axis]);
  };
  return { [`${title} x`]: along('x'), [`${title} y`]: along('y') };
}

const SHOTS: Columns<Attack> = {
  ...COMMON,
  ...combatant<Attack>('Attacker', ({ by }) => by),
  ...combatant<Attack>('Target', ({ target }) => target),
  Manner: ({ manner }) => manner,
  ...place<Attack>('From', ({ from }) => from),
  ...place<Attack>('To', ({ to }) => to),
  Distance: ({ from, to }) => from && to && inInches(distance(from, to)),
  Advantages: ({ edges }) => edges.join('; '),
  Dice: ({ shots }) => shots,
  Hits: ({ hits }) => hits,
  'Expected hits': ({ expectedHits }) => expectedHits,
  Harm: ({ harm }) => harm,
  Kills: ({ kills }) => kills,
  Effect: ({ effect }) => effect,
};

const LOSSES: Columns<Loss> = {
  ...COMMON,
  ...combatant<Loss>('Model', ({ piece }) => piece),
  ...place<Loss>('At', ({ at }) => at),
  Cause: ({ cause }) => cause,
  ...combatant<Loss>('Attacker', ({ by }) => by),
  Manner: ({ manner }) => manner,
};

function linesOf<Row>(columns: Columns<Row>, rows: Row[], context: Context): string {
  return csvLines(rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row, context))));
}

export function fightingHeader(table: FightingTable): string {
  return csvHeader(Object.keys(table === 'shots' ? SHOTS : LOSSES));
}

/** One battle's rows. */
export function fightingLines(table: FightingTable, review: FightingReview, battle: BattleLabels): string {
  const context: Context = { battle, review, records: new Map(review.forces.map((each) => [each.id, each])) };
  return table === 'shots'
    ? linesOf(SHOTS, review.attacks, context)
    : linesOf(LOSSES, review.losses, context);
}
