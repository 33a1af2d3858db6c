import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { isOpen } from '@sandtable/competition';
import { CheckedArgs } from '@sandtable/server-platform';
import { sourceOf } from '../views/competition-view';
import type { CompetitionView } from '../views/competition.shapes';
import { countsOf } from '../views/counts';
import { myStandingOf } from '../views/my-standing';
import { entrantPageOf, gamePageOf, namePageOf, standingsPageOf } from '../views/pages';
import { entrantWindowSchema, gameWindowSchema, nameWindowSchema, windowSchema } from '../views/pages.shapes';
import type { Counts, EntrantPage, EntrantWindow, GamePage, GameWindow } from '../views/pages.shapes';
import type { MyStanding, NamePage, NameWindow, StandingsPage, Window } from '../views/pages.shapes';
import { roundViewOf } from '../views/round-view';
import type { EntrantView, RoundView } from '../views/round.shapes';
import { StandingsCache } from '../views/standings-cache';

const MEDALS = 3;
const RECENT_CHALLENGES = 20;

/** The parts of a competition that let a page read only what it shows. */
@Resolver('Competition')
export class PagesResolver {
  constructor(private readonly standings: StandingsCache) {}

  @ResolveField()
  entrantPage(
    @Parent() view: CompetitionView,
    @CheckedArgs(entrantWindowSchema) window: EntrantWindow,
  ): EntrantPage {
    return entrantPageOf(sourceOf(view), window);
  }

  @ResolveField()
  async standingsPage(
    @Parent() view: CompetitionView,
    @CheckedArgs(windowSchema) window: Window,
  ): Promise<StandingsPage> {
    const source = sourceOf(view);
    return standingsPageOf(source, (await this.standings.of(source)).standings, window);
  }

  @ResolveField()
  namePage(@Parent() view: CompetitionView, @CheckedArgs(nameWindowSchema) window: NameWindow): NamePage {
    return namePageOf(sourceOf(view), window);
  }

  @ResolveField()
  gamePage(
    @Parent() view: CompetitionView,
    @CheckedArgs(gameWindowSchema) window: GameWindow,
  ): Promise<GamePage> {
    const source = sourceOf(view);
    return gamePageOf(source, async () => (await this.standings.of(source)).standings, window);
  }

  @ResolveField()
  counts(@Parent() view: CompetitionView): Counts {
    return countsOf(sourceOf(view));
  }

  @ResolveField()
  podium(@Parent() { placings }: CompetitionView): CompetitionView['placings'] {
    return placings.filter(({ place }) => place <= MEDALS);
  }

  @ResolveField()
  knockoutRounds(@Parent() { rounds, bracket, currentRound }: CompetitionView): RoundView[] {
    return rounds.filter(
      ({ number }) => number <= currentRound && bracket.some(({ round }) => round === number),
    );
  }

  @ResolveField()
  recentRounds(@Parent() view: CompetitionView): RoundView[] {
    const source = sourceOf(view);
    const { format, games, published } = source.competition;
    if (!format.hasChallenges) return view.rounds;
    const open = new Set(games.filter(isOpen).map(({ round }) => round));
    return published
      .filter(({ number }) => number > published.length - RECENT_CHALLENGES || open.has(number))
      .map((round) => roundViewOf(source, round));
  }

  @ResolveField()
  withinReach(@Parent() view: CompetitionView): EntrantView[] {
    return view.challengeable.map(sourceOf(view).entrantView);
  }

  @ResolveField()
  myStanding(@Parent() view: CompetitionView): Promise<MyStanding | null> {
    const source = sourceOf(view);
    return myStandingOf(this.standings, source, source.viewer.me);
  }
}
