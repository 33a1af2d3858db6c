import type { BattleView } from '@sandtable/battle';
import { useMemo } from 'react';
import type { GameUi } from '../../games/game-ui';
import type { Replaying } from '../replay/use-replay';
import { newsOf, type News } from './news';

/** Null unless a battle is being fought on a map. */
export function useNews(
  game: GameUi,
  { phase, viewer, game: view }: BattleView,
  { entries, timelineState: { cast } }: Replaying,
): News | null {
  return useMemo(() => {
    if (phase !== 'playing' || !game.tableOf(view)) return null;
    return newsOf(entries, viewer, {
      cast,
      effectsOf: (event) => game.effectsOf(event, view),
      moreNews: game.moreNews,
      topicOf: game.ruleset.review.topic,
    });
  }, [game, phase, viewer, view, entries, cast]);
}
