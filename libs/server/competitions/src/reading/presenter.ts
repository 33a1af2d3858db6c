import { Injectable } from '@nestjs/common';
import { Links } from '../../../platform/src/server/links';
import type { Link } from '../../../platform/src/server/server.shapes';
import { Settings } from '../../../platform/src/settings/settings';
import type { Admission } from '../keys/keys';
import type { Head, Sheet } from '../store/sheet';
import { viewerIn, type Viewer, type Visit } from '../visit';
import type { CompetitionSummary } from './competition.shapes';
import { entrantViewsOf } from './game-view';
import type { EntrantView } from './round.shapes';

/** A competition as one visitor meets it: all that its views are made from. */
export interface Scene {
  sheet: Sheet;
  visit: Omit<Visit, 'id'>;
  viewer: Viewer;
  summary: CompetitionSummary;
  entrants: Map<string, EntrantView>;
  linkTo(path: string): Link;
}

@Injectable()
export class Presenter {
  constructor(
    private readonly settings: Settings,
    private readonly links: Links,
  ) {}

  of(sheet: Sheet, visit: Scene['visit'], admission?: Admission): Scene {
    const viewer = viewerIn(sheet, visit.caller, admission);
    // Finding the server's address asks the operating system, so it is done once and not for each link.
    const { url, loopbackOnly } = this.links.server();
    const linkTo = (path: string): Link => ({ url: url + path, path, loopbackOnly });
    const entrants = entrantViewsOf({ sheet, visit, viewer, linkTo });
    return { sheet, visit, viewer, entrants, linkTo, summary: this.summaryOf(sheet.head) };
  }

  rulesetNamed(id: string): CompetitionSummary['ruleset'] {
    return { id, name: this.settings.rulesets.find((each) => each.id === id)?.name ?? id };
  }

  summaryOf(head: Head): CompetitionSummary {
    const { id, name, status, visibility, venue, checkInOpen, entrantCount, currentRound } = head;
    return {
      id,
      name,
      status,
      visibility,
      venue,
      checkInOpen,
      entrantCount,
      currentRound,
      club: { id: head.clubId, name: head.clubName, isSample: head.isSample },
      ruleset: this.rulesetNamed(head.ruleset),
      format: head.settings.format,
      startsAt: head.startsAt?.getTime() ?? null,
      link: this.links.to(`/competitions/${id}`),
    };
  }
}
