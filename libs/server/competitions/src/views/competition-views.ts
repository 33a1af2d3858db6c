import { Injectable } from '@nestjs/common';
import { Links, Settings, type Link } from '@sandtable/server-platform';
import type { Reader } from '../access/given-keys';
import type { ClubGame } from '../model/club-game.shapes';
import type { Admission } from '../model/keys';
import type { CompetitionRecord, LoadedCompetition } from '../model/loaded-competition';
import { viewerIn } from '../model/viewer';
import { gameOf } from '../store/game-lookup';
import type { CompetitionSummary } from './competition.shapes';
import { entrantViewsOf } from './game-view';
import type { EntrantView } from './round.shapes';

/** All that one reader's views of a competition are made from. */
export interface ViewContext extends Reader {
  summary: CompetitionSummary;
  game: ClubGame;
  /** Whether the server lets people play without an account. */
  guestPlay: boolean;
  entrantView(id: string): EntrantView;
  linkTo(path: string): Link;
}

@Injectable()
export class CompetitionViews {
  constructor(
    private readonly settings: Settings,
    private readonly links: Links,
  ) {}

  of(competition: LoadedCompetition, request: ViewContext['request'], admission?: Admission): ViewContext {
    const viewer = viewerIn(competition, request.caller, admission);
    // Finding the server's address asks the operating system, so it is done once and not for each link.
    const { url, loopbackOnly } = this.links.server();
    const linkTo = (path: string): Link => ({ url: url + path, path, loopbackOnly });
    const entrantView = entrantViewsOf({ competition, request, viewer, linkTo });
    const game = gameOf(this.settings, competition.record);
    return {
      competition,
      request,
      viewer,
      entrantView,
      linkTo,
      game,
      guestPlay: this.settings.guestPlay,
      summary: this.summaryOf(competition.record),
    };
  }

  summaryOf(record: CompetitionRecord): CompetitionSummary {
    const { id, name, status, visibility, venue, checkInOpen, entrantCount, currentRound } = record;
    return {
      id,
      name,
      status,
      visibility,
      venue,
      checkInOpen,
      entrantCount,
      doubles: record.arrangements.doubles ?? false,
      currentRound,
      club: { id: record.clubId, name: record.clubName, isSample: record.isSample },
      ruleset: { id: record.ruleset, name: gameOf(this.settings, record).name },
      format: record.settings.format,
      startsAt: record.startsAt?.getTime() ?? null,
      link: this.links.to(`/competitions/${id}`),
    };
  }
}
