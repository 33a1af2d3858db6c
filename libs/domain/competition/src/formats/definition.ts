import type { Competition, Entrant, Round, Warning } from '../model/competition';
import type { FormatTraits } from '../model/format-traits';
import type { Standing } from '../model/tables';
import { History } from '../pairing/history';
import type { NextRound } from '../pairing/next-round';

/** All that differs between formats. A format may start from another's, so its methods pass on `this`. */
export interface FormatDefinition extends FormatTraits {
  /** The round's games need no tables yet. */
  nextRound(competition: Competition): NextRound;
  /** How many rounds there will be in all, as things stand. Null if it goes on until it is closed. */
  plannedRounds(competition: Competition): number | null;
  /** The standings, if they are not simply the points table. */
  rank?(competition: Competition, table: Standing[]): Standing[];
  /** The final order, if it is not simply the standings. */
  place?(competition: Competition, standings: Standing[]): Standing[];
  /** Where a place in the table leads on to something, so that an organiser may have to settle a tie. */
  advancement?: {
    /** Asked only when every published game has a result. */
    isDue(competition: Competition): boolean;
    /** What each player's position earns, as the end of a sentence. Most earn nothing. */
    stakes(competition: Competition, table: Standing[]): Map<string, string>;
  };
  /** What the settings will lead to with these active entrants, of whom there are at least two. */
  setUpWarnings(competition: Competition, field: Entrant[]): (string | false)[];
  /** What is amiss in a draft of the main stage, beyond what would be amiss in any format. */
  draftWarnings?(competition: Competition, draft: Round, history: History): Warning[];
}
