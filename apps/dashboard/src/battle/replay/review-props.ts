import type { BattleFile, BattleView, Findings, Seat, Side, Viewer } from '@sandtable/battle';
import type { Coaching, Replay, Review } from '@sandtable/review';
import type { GameUi } from '../../games/game-ui';

/** What the battle page tells each panel and overlay that it mounts. */
export interface ReviewProps {
  game: GameUi;
  /** Where the battle is kept. Null for a file that is open in this browser alone. */
  stored: { id: string; key: string | undefined } | null;
  /** The whole log, the same object throughout. Null until the battle has closed, as are the next two. */
  file: BattleFile | null;
  replay: Replay | null;
  review: Review | null;
  /** Undefined until the coach has been asked, and has finished. */
  coaching: Coaching | undefined;
  /** Null while the coach is on show. */
  openCoach: (() => void) | null;
  /** What this browser's check proved, for a file that is open in it alone. */
  findings?: Findings;
  sideNames: Record<Side, string>;
  mySeats: readonly Seat[];
  /** The name of a bot that played in it. */
  bot: string | null;
  /** Whose knowledge is on show; `umpire` is the whole truth. */
  eyes: Viewer;
  /** The moment on the map. */
  state: BattleView;
  /** Moves the map to just after an entry. It is the same function throughout. */
  goTo(seq: number): void;
}
