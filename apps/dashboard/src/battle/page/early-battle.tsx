import type { BattleView } from '@sandtable/battle';
import type { ReactNode } from 'react';
import { gameDocuments } from '../../api/game-documents';
import type { ResultOf } from '../../api/graphql';
import { EarlyScript, textOf, type Read } from '../../api/read-early';
import { TIMELINE_PAGE } from '../../api/wire';
import { RULESETS } from '../../games/rulesets';
import { BattleDetails } from '../details';

interface Given {
  details: string;
  games: Record<string, { state: string; timeline: string }>;
  pageSize: number;
}

/** Asks what `BattlePage` and its `Feed` will ask first, and fetches the scripts that they will want. */
async function start(read: Read, { details, games, pageSize }: Given): Promise<void> {
  const id = location.pathname.split('/')[2];
  const key = new URLSearchParams(location.search).get('key') ?? undefined;
  const battle = (await read<ResultOf<typeof BattleDetails>>(details, { id, key }))?.battle;
  if (battle?.__typename !== 'Battle') return;
  const { ruleset } = battle.scenario;
  const documents = games[ruleset];
  if (!documents) return;

  function fetchCode(): void {
    // tools/first-downloads.mjs lists them, after the build. There are none in development.
    const files = document.querySelector<HTMLMetaElement>(`meta[name="files:${ruleset}"]`)?.content;
    for (const file of files?.split(' ') ?? []) {
      const tag = file.endsWith('.css')
        ? Object.assign(document.createElement('link'), { rel: 'preload', as: 'style', href: file })
        : Object.assign(document.createElement('script'), { src: file });
      // Next.js would wait for ever on a script that has already failed.
      tag.onerror = () => tag.remove();
      document.head.append(tag);
    }
  }
  // Not until the page's own scripts have nearly come, so that React starts while these are on their way.
  const awaited = new Set(
    [...document.scripts].filter(({ src, noModule }) => src && !noModule).map(({ src }) => src),
  );
  new PerformanceObserver((arrived, observer) => {
    for (const { name } of arrived.getEntries()) awaited.delete(name);
    if (awaited.size > 1) return;
    observer.disconnect();
    fetchCode();
  }).observe({ type: 'resource', buffered: true });

  const viewers =
    battle.mySeats.length > 1 ? ['blue', 'red', 'spectator'] : [battle.mySeats[0] ?? 'spectator'];
  viewers.forEach(async (viewer) => {
    const reader = { id, key: viewers.length > 1 ? undefined : key, viewer };
    const state = (await read<{ battle: { state?: BattleView } }>(documents.state, reader))?.battle.state;
    if (state && state.phase !== 'closed')
      await read(documents.timeline, { ...reader, after: '0', first: Math.min(pageSize, state.seq) });
  });
}

/** The HTML is the same for every battle, so it gives nothing away: the server still judges each query. */
export function EarlyBattle(): ReactNode {
  const games = RULESETS.map((ruleset) => {
    const { state, timeline } = gameDocuments(ruleset);
    return [ruleset.id, { state, timeline }] as const;
  });
  const given = { details: textOf(BattleDetails), games: Object.fromEntries(games), pageSize: TIMELINE_PAGE };
  return <EarlyScript run={start} given={given} />;
}
